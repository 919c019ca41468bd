//go:build js

package browser

import (
	"reflect"
	"strconv"
	"syscall/js"

	"ringside/solvers/problem"
)

// Messages cross to the worker as plain JavaScript values, which the browser
// copies itself. encoding/json would add to the download, and would turn
// megabytes of input into base64 and back. The only map they know is Sizes.

func encode(v reflect.Value) any {
	switch v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.Int:
		return v.Int()
	case reflect.Uint64: // too large for a JavaScript number
		return strconv.FormatUint(v.Uint(), 10)
	case reflect.String:
		return v.String()
	case reflect.Struct:
		return encodeEach(v.NumField(), v.Field)
	}
	switch {
	case v.IsNil():
		return nil
	case v.Kind() == reflect.Pointer:
		return encode(v.Elem())
	case v.Kind() == reflect.Map:
		var pairs []any
		for name, size := range v.Interface().(problem.Sizes) {
			pairs = append(pairs, name, size)
		}
		return pairs
	case v.Type().Elem().Kind() == reflect.Uint8:
		return toArray(v.Bytes())
	}
	return encodeEach(v.Len(), v.Index)
}

func encodeEach(count int, part func(int) reflect.Value) []any {
	parts := make([]any, count)
	for i := range parts {
		parts[i] = encode(part(i))
	}
	return parts
}

func decode(from js.Value, into reflect.Value) {
	if from.IsNull() {
		return
	}
	switch t := into.Type(); into.Kind() {
	case reflect.Bool:
		into.SetBool(from.Bool())
	case reflect.Int:
		into.SetInt(int64(from.Int()))
	case reflect.Uint64:
		n, _ := strconv.ParseUint(from.String(), 10, 64)
		into.SetUint(n)
	case reflect.String:
		into.SetString(from.String())
	case reflect.Struct:
		decodeEach(from, into.Field)
	case reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		decode(from, into.Elem())
	case reflect.Map:
		sizes := problem.Sizes{}
		for i := 0; i < from.Length(); i += 2 {
			sizes[from.Index(i).String()] = from.Index(i + 1).Int()
		}
		into.Set(reflect.ValueOf(sizes))
	default:
		if t.Elem().Kind() == reflect.Uint8 {
			into.SetBytes(fromArray(from))
			return
		}
		into.Set(reflect.MakeSlice(t, from.Length(), from.Length()))
		decodeEach(from, into.Index)
	}
}

func decodeEach(from js.Value, part func(int) reflect.Value) {
	for i := range from.Length() {
		decode(from.Index(i), part(i))
	}
}

func decoder(from js.Value) func(into any) {
	return func(into any) { decode(from, reflect.ValueOf(into).Elem()) }
}

// Encode turns a value into plain JavaScript values. A struct becomes an array of its fields.
func Encode(value any) any { return encode(reflect.ValueOf(value)) }

// Decode is the reverse of Encode. It takes a pointer.
func Decode(from js.Value, into any) { decoder(from)(into) }
