package listing

import "testing"

func TestSpansKeepTheTextAndMarkWholeWords(t *testing.T) {
	for _, c := range []struct{ line, extension, want string }{
		{"for (int in_1 : print) { // if so", ".cpp", "<keyword for> (<keyword int> in_1 : print) { <comment // if so>"},
		{"#include <iostream>", ".cpp", "#include <iostream>"},
		{"while node // 2:  # up", ".py", "<keyword while> node // 2:  <comment # up>"},
		{"\treturn", ".go", "\t<keyword return>"},
		{"", ".go", ""},
	} {
		got := ""
		for _, span := range Spans(c.line, c.extension) {
			if span.Kind == "" {
				got += span.Text
			} else {
				got += "<" + span.Kind + " " + span.Text + ">"
			}
		}
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
