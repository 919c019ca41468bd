package slim

import (
	"bytes"
	"regexp"
)

// qualifier matches a name's package, and the start of a pointer's method.
var qualifier = regexp.MustCompile(`^(?:[^(\[]*/)?[^.]*\.(\(\*)?`)

// shortName keeps what the runtime itself reads in a name: whether the function is its own, whether it
// is a pointer's method, for the panic of a nil receiver, and whether it is one of reflect's two stubs.
func shortName(name string) string {
	match := qualifier.FindStringSubmatch(name)
	switch {
	case match == nil, name == "reflect.makeFuncStub", name == "reflect.methodValueCall":
		return name
	case match[1] != "":
		return match[0] + "_)._"
	}
	return match[0] + "_"
}

// dropNames leaves each function the name of its package, as in "main._".
func (t functionTable) dropNames() {
	names := t.bytes[t.field(namesStart):t.field(unitsStart)]
	var kept []byte
	moved := map[string]uint32{}
	for _, r := range t.records() {
		name, _, _ := bytes.Cut(names[littleEndian.Uint32(r[nameOffset:]):], []byte{0})
		short := shortName(string(name))
		if _, isKept := moved[short]; !isKept {
			kept = append(kept, 0) // ends the name before; offset 0 means no name
			moved[short] = uint32(len(kept))
			kept = append(kept, short...)
		}
		littleEndian.PutUint32(r[nameOffset:], moved[short])
	}
	clear(names)
	copy(names, kept)
}
