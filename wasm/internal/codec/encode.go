package codec

import (
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Encode returns the plain data of a value whose type passes Check. It shares the value's byte slices.
func Encode(value any) any { return encode(reflect.ValueOf(value)) }

func encode(v reflect.Value) any {
	switch t := v.Type(); {
	case t == opaqueType && v.IsZero():
		return nil
	case t == opaqueType:
		return v.Interface()
	case t == durationType:
		return float64(v.Int()) / float64(time.Millisecond)
	case v.CanInt() && (v.Int() > maxExact || v.Int() < -maxExact):
		return strconv.FormatInt(v.Int(), 10)
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint() && v.Uint() > maxExact:
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanUint():
		return float64(v.Uint())
	case v.CanFloat():
		return v.Float()
	}
	switch v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.String:
		return encodeString(v.String())
	case reflect.Struct:
		return encodeStruct(v)
	case reflect.Array:
		return encodeList(v)
	}
	switch {
	case v.IsNil():
		return nil
	case v.Kind() == reflect.Pointer:
		return encode(v.Elem())
	case v.Kind() == reflect.Map:
		return encodeMap(v)
	case isBytes(v.Type()):
		return v.Bytes()
	}
	return encodeList(v)
}

// encodeString replaces bytes that are not UTF-8, which a JavaScript string cannot hold.
func encodeString(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return strings.ToValidUTF8(s, "\ufffd")
}

func encodeStruct(v reflect.Value) map[string]any {
	fields := make(map[string]any, v.NumField())
	for i := range v.NumField() {
		if field := encode(v.Field(i)); field != nil {
			fields[nameOf(v.Type().Field(i))] = field
		}
	}
	return fields
}

func encodeList(v reflect.Value) []any {
	items := make([]any, v.Len())
	for i := range items {
		items[i] = encode(v.Index(i))
	}
	return items
}

func encodeMap(v reflect.Value) any {
	if v.Type().Key().Kind() == reflect.String {
		fields := make(map[string]any, v.Len())
		for entry := v.MapRange(); entry.Next(); {
			fields[encodeString(entry.Key().String())] = encode(entry.Value())
		}
		return fields
	}
	pairs := make([]any, 0, v.Len())
	for entry := v.MapRange(); entry.Next(); {
		pairs = append(pairs, []any{encode(entry.Key()), encode(entry.Value())})
	}
	return pairs
}
