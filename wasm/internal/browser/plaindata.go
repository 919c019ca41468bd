//go:build js

package browser

import (
	"syscall/js"

	"ringside/wasm/internal/codec"
)

var (
	objectClass     = global.Get("Object")
	objectPrototype = objectClass.Get("prototype")
	arrayClass      = global.Get("Array")
	bytesClass      = global.Get("Uint8Array")
)

// ToJS returns a value as JavaScript code sees it. Package codec has the rules.
func ToJS(value any) js.Value { return dataToJS(codec.Encode(value)) }

// dataToJS takes the codec's plain data.
func dataToJS(data any) js.Value {
	switch data := data.(type) {
	case []byte:
		return toArray(data)
	case codec.Opaque:
		return valueOf(data)
	case []any:
		array := arrayClass.New()
		for i, item := range data {
			array.SetIndex(i, dataToJS(item))
		}
		return array
	case map[string]any:
		object := objectClass.Call("create", nil) // so that "__proto__" is a key like any other
		for key, field := range data {
			object.Set(key, dataToJS(field))
		}
		return object
	}
	return js.ValueOf(data)
}

// dataFromJS is the reverse of dataToJS, for a value that the browser has copied from another thread or parsed.
func dataFromJS(value js.Value) any {
	switch kind := value.Type(); {
	case kind == js.TypeBoolean:
		return value.Bool()
	case kind == js.TypeNumber:
		return value.Float()
	case kind == js.TypeString:
		return value.String()
	case kind != js.TypeObject:
		return nil
	case value.InstanceOf(arrayClass):
		items := make([]any, value.Length())
		for i := range items {
			items[i] = dataFromJS(value.Index(i))
		}
		return items
	case value.InstanceOf(bytesClass):
		return fromArray(value)
	case !objectClass.Call("getPrototypeOf", value).Equal(objectPrototype):
		return opaque(value)
	}
	keys, fields := objectClass.Call("keys", value), map[string]any{}
	for i := range keys.Length() {
		key := keys.Index(i).String()
		fields[key] = dataFromJS(value.Get(key))
	}
	return fields
}

func opaque(value js.Value) codec.Opaque { return codec.Opaque{Value: value} }

func valueOf(o codec.Opaque) js.Value { return o.Value.(js.Value) }
