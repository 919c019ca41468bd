package codec

import (
	"errors"
	"math"
	"reflect"
	"strconv"
	"time"
)

// Decode is the reverse of Encode, and takes a pointer to a zero value. An absent field
// stays zero, and an unknown one is ignored. Any map may come as a list of pairs.
func Decode(data, into any) error { return decode(data, reflect.ValueOf(into).Elem()) }

func decode(data any, into reflect.Value) error {
	if data == nil {
		return nil
	}
	t := into.Type()
	if t.Kind() == reflect.Pointer {
		into.Set(reflect.New(t.Elem()))
		return decode(data, into.Elem())
	}
	fits := false
	switch data := data.(type) {
	case bool:
		if t.Kind() == reflect.Bool {
			into.SetBool(data)
			return nil
		}
	case []byte:
		if isBytes(t) {
			into.SetBytes(data)
			return nil
		}
	case Opaque:
		if t == opaqueType {
			into.Set(reflect.ValueOf(data))
			return nil
		}
	case float64:
		fits = setNumber(data, into)
	case string:
		fits = setString(data, into)
	case []any:
		return decodeList(data, into)
	case map[string]any:
		return decodeObject(data, into)
	}
	if !fits {
		return mismatch(t)
	}
	return nil
}

func mismatch(t reflect.Type) error { return errors.New("the value is no " + t.String()) }

func setNumber(number float64, into reflect.Value) (fits bool) {
	isWhole := number == math.Trunc(number) && math.Abs(number) <= maxExact
	switch nanoseconds := math.Round(number * float64(time.Millisecond)); {
	case into.Type() == durationType && nanoseconds >= math.MaxInt64:
		into.SetInt(math.MaxInt64)
	case into.Type() == durationType && nanoseconds >= math.MinInt64:
		into.SetInt(int64(nanoseconds))
	case into.CanFloat():
		into.SetFloat(number)
	case into.CanInt() && isWhole && !into.OverflowInt(int64(number)):
		into.SetInt(int64(number))
	case into.CanUint() && isWhole && number >= 0 && !into.OverflowUint(uint64(number)):
		into.SetUint(uint64(number))
	default:
		return false
	}
	return true
}

func setString(s string, into reflect.Value) (fits bool) {
	switch {
	case into.Kind() == reflect.String:
		into.SetString(s)
		return true
	case into.CanInt():
		number, err := strconv.ParseInt(s, 10, into.Type().Bits())
		into.SetInt(number)
		return err == nil
	case into.CanUint():
		number, err := strconv.ParseUint(s, 10, into.Type().Bits())
		into.SetUint(number)
		return err == nil
	}
	return false
}

func decodeList(items []any, into reflect.Value) error {
	switch t := into.Type(); {
	case t.Kind() == reflect.Map:
		return decodePairs(items, into)
	case t.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(t, len(items), len(items)))
	case t.Kind() != reflect.Array || t.Len() != len(items):
		return mismatch(t)
	}
	for i, item := range items {
		if err := decode(item, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func decodePairs(pairs []any, into reflect.Value) error {
	t := into.Type()
	into.Set(reflect.MakeMapWithSize(t, len(pairs)))
	for _, item := range pairs {
		pair, _ := item.([]any)
		if len(pair) != 2 {
			return mismatch(t)
		}
		key, value := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		if err := errors.Join(decode(pair[0], key), decode(pair[1], value)); err != nil {
			return err
		}
		into.SetMapIndex(key, value)
	}
	return nil
}

func decodeObject(fields map[string]any, into reflect.Value) error {
	t := into.Type()
	if t.Kind() == reflect.Map {
		var pairs []any
		for key, value := range fields {
			pairs = append(pairs, []any{key, value})
		}
		return decodePairs(pairs, into)
	}
	if t.Kind() != reflect.Struct || t == opaqueType {
		return mismatch(t)
	}
	for i := range t.NumField() {
		name := nameOf(t.Field(i))
		if err := decode(fields[name], into.Field(i)); err != nil {
			return errors.New(name + ": " + err.Error())
		}
	}
	return nil
}
