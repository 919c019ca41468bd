package source

// Telling C from C++ in a source that has only C's headers.

const builtInTypes = "int|long|short|char|bool|double|float|unsigned|void|auto"

// needsCPP looks for the parts of C++ that contestants use without its library.
func (list tokenList) needsCPP() bool {
	return list.has(
		"NAME : : NAME", "template <", "class|namespace NAME {", "using NAME =", "public|private :",
		"operator <|>|=|+|-|*|(|[", "static_cast|reinterpret_cast <", "=|return new NAME", "delete [ ]",
		builtInTypes+" &", "const NAME &", "* & NAME )|,", // references
		"= [ &|=|]", "for ( NAME NAME :", "constexpr", "cin > >", "cout < <",
		"=|(|,|+|-|*|/|return int|long|char|double ( NAME", // a cast
	) || list.hasCPPDeclarations()
}

// needsC looks for what C allows and C++ does not.
func (list tokenList) needsC() bool {
	return list.has("= malloc|calloc|realloc (", "void main (", "_Bool|restrict", builtInTypes+" new|class|this|delete|template")
}

// hasCPPDeclarations finds a struct that is used by its bare name or has methods, a
// default argument, and a global whose size or value is not a constant in C.
func (list tokenList) hasCPPDeclarations() bool {
	structs, constants, functions := map[string]bool{}, map[string]bool{}, map[string]bool{}
	braces, parentheses, structDepth := 0, 0, -1
	inTypedef, inConstant, inValue, directiveLine := false, false, false, 0
	for i, t := range list {
		if t.text == "#" {
			directiveLine = t.line
		}
		isGlobal := braces == 0 && parentheses == 0
		switch {
		case t.line == directiveLine:
		case t.text == "{":
			if list.matchesAt(i-2, "struct NAME") && structDepth < 0 {
				structDepth = braces
			}
			braces++
		case t.text == "}":
			braces--
			if braces == structDepth {
				structDepth = -1
			}
		case t.text == "(":
			parentheses++
		case t.text == ")":
			parentheses--
			if structDepth >= 0 && list.matchesAt(i+1, "{|const") {
				return true
			}
		case t.text == ";" && braces == 0:
			inTypedef, inConstant, inValue = false, false, false
		case t.text == "=" && braces == 0 && parentheses > 0:
			return true
		case t.text == "=" && isGlobal:
			inValue = true
		case t.text == "typedef":
			inTypedef = true
		case t.text == "const" && isGlobal:
			inConstant = true
		case t.kind != word:
		case list.matchesAt(i-1, "struct"):
			if _, known := structs[t.text]; !known {
				structs[t.text] = true
			}
		case inTypedef && braces == 0:
			structs[t.text] = false // now a type's name in C too
		case structs[t.text] && (list.matchesAt(i+1, "NAME") || list.matchesAt(i+1, "*|& NAME")):
			return true
		case isGlobal && inConstant && list.matchesAt(i+1, "="):
			constants[t.text] = true
		case braces == 0 && constants[t.text] && list.matchesAt(i-1, "[|*|+") && parentheses == 0 && !inValue,
			isGlobal && inValue && list.matchesAt(i, "fopen|freopen|malloc|calloc ("):
			return true
		case isGlobal && list.isDefinitionAt(i):
			if functions[t.text] && !list.has("# else") {
				return true // an overload
			}
			functions[t.text] = true
		}
	}
	return false
}

// isDefinitionAt reports whether a name is followed by parameters and a body.
func (list tokenList) isDefinitionAt(index int) bool {
	if !list.matchesAt(index, "NAME (") {
		return false
	}
	parameters := list[index+2:]
	end := parameters.find("(|)")
	return parameters.matchesAt(end, ") {")
}
