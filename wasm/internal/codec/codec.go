// Package codec turns Go values into plain data that a browser can copy between
// threads, and back. encoding/json would add to the download, and would turn
// megabytes of input into base64.
//
//	Go                          plain data       JavaScript
//	bool, string                the same         boolean, string
//	floats and integers         float64          number
//	an integer beyond 2^53      string           its decimal digits
//	time.Duration               float64          milliseconds
//	[]byte                      []byte           Uint8Array
//	other slices, arrays        []any            Array
//	struct                      map[string]any   object; the field InputName is inputName
//	map with string keys        map[string]any   object
//	any other map               []any            Array of [key, value]
//	pointer                     what it points to
//	nil slice, map or pointer   nil              an absent field, or null
//	Opaque                      Opaque           any other object
package codec

import (
	"errors"
	"reflect"
	"time"
)

// Opaque holds a JavaScript object that Go only passes on, such as a Blob or a WebAssembly.Module.
type Opaque struct{ Value any }

// IsZero reports whether it holds nothing.
func (o Opaque) IsZero() bool { return o.Value == nil }

var (
	opaqueType   = reflect.TypeFor[Opaque]()
	durationType = reflect.TypeFor[time.Duration]()
)

// maxExact is the largest integer up to which a JavaScript number holds them all.
const maxExact = 1 << 53

// Check returns an error if some value of the type would not arrive as it was sent.
func Check(t reflect.Type) error {
	return check(t, t.String(), map[reflect.Type]bool{opaqueType: true})
}

func check(t reflect.Type, path string, seen map[reflect.Type]bool) error {
	if seen[t] {
		return nil
	}
	seen[t] = true
	refuse := func(why string) error { return errors.New("codec: " + path + " " + why) }
	switch t.Kind() {
	case reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer, reflect.Complex64, reflect.Complex128:
		return refuse("has the type " + t.String() + ", which no message can hold")
	case reflect.Pointer:
		if kind := t.Elem().Kind(); kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || t.Elem() == opaqueType {
			return refuse("can be nil in two ways")
		}
		return check(t.Elem(), path, seen)
	case reflect.Slice, reflect.Array:
		return check(t.Elem(), path, seen)
	case reflect.Map:
		if err := check(t.Key(), path, seen); err != nil {
			return err
		}
		return check(t.Elem(), path, seen)
	case reflect.Struct:
		names := map[string]bool{}
		for i := range t.NumField() {
			field := t.Field(i)
			if !field.IsExported() {
				return refuse("has the unexported field " + field.Name)
			}
			if names[nameOf(field)] {
				return refuse("has two fields called " + nameOf(field))
			}
			names[nameOf(field)] = true
			if err := check(field.Type, path+"."+field.Name, seen); err != nil {
				return err
			}
		}
	}
	return nil
}

// nameOf puts a field's first word in lower case: ID is id, and SVGText is svgText.
func nameOf(field reflect.StructField) string {
	name := []byte(field.Name)
	for i := 0; i < len(name) && 'A' <= name[i] && name[i] <= 'Z'; i++ {
		if startsWord := i+1 < len(name) && 'a' <= name[i+1] && name[i+1] <= 'z'; startsWord && i > 0 {
			break
		}
		name[i] += 'a' - 'A'
	}
	return string(name)
}

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}
