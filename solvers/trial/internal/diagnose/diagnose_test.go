package diagnose

import (
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/text"
	"ringside/solvers/trial/words"
)

// aborted is what ASan adds to an abort in a library that line 9 called.
const aborted = `AddressSanitizer:DEADLYSIGNAL
==355==ERROR: AddressSanitizer: ABRT on unknown address 0x000000000163 (pc 0x7ffaf06a8eec T0)
    #0 0x7ffaf06a8eec in __pthread_kill_implementation nptl/pthread_kill.c:44
    #1 0x7ffaf04d09ed in std::__glibcxx_assert_fail(char const*, int) (/lib/x86_64-linux-gnu/libstdc++.so.6+0xd09ed)
    #2 0x558d492501fc in std::vector<int>::operator[](unsigned long) /usr/include/c++/12/bits/stl_vector.h:1221
    #3 0x558d4924c0d0 in solve(int) /home/ana/sol.cpp:9
    #4 0x558d4924c0d0 in main /home/ana/sol.cpp:30
SUMMARY: AddressSanitizer: ABRT nptl/pthread_kill.c:44 in __pthread_kill_implementation
`

func asan(name, after string) string { return strings.ReplaceAll(aborted, "ABRT", name) + after }

var runs = []struct {
	errors string
	kind   Kind
	want   string // the line, and the start of the cause
}{
	{"sol.cpp:6:19: runtime error: index -23 out of bounds for type 'int [26]'", Undefined, "6 index −23 is outside int[26]."},
	{"sol.cpp:6:19: runtime error: index 18446744073709551615 out of bounds for type 'char[9]'", Undefined, "6 index −1 is outside char[9]."},
	{"sol.cpp:7:2: runtime error: signed integer overflow: -2147483648 - 1 cannot be represented in type 'int'", Undefined, "7 signed overflow: −2147483648 − 1 does not fit in int."},
	{"sol.cpp:8:18: runtime error: division by zero\r\n", Undefined, "8 division by zero."},
	{"sol.cpp:1:2: runtime error: shift exponent 40 is too large for 32-bit type 'int'", Undefined, "1 a shift by 40 bits is too far for int."},
	{"sol.cpp:15:28: runtime error: load of null pointer of type 'int'", Undefined, "15 a null pointer"},
	{"sol.cpp:4:5: runtime error: execution reached the end of a value-returning function without returning a value", Undefined, "4 this function"},
	{"sol.cpp:4:5: runtime error: left shift of negative value -1", Undefined, "4 left shift of negative value -1."},
	{"/usr/include/c++/12/bits/stl_numeric.h:141:11: runtime error: division by zero\n    #1 0x5 in main /home/ana/sol.cpp:3:7", Undefined, "3 division"},
	{"panic: runtime error: index out of range [100] with length 100", Nothing, "0 "},

	{"Error: attempt to subscript container with out-of-bounds index 5, but \ncontainer only holds 3 elements.\n\nObjects involved in the operation:\n" + aborted,
		Undefined, "9 index 5 is outside a container of size 3."},
	{"Error: attempt to dereference a past-the-end iterator.\n\nObjects involved in the operation:\n" + aborted, Undefined, "9 an iterator is read at end()"},
	{"/usr/include/c++/12/array:208: operator[](size_type): Assertion '__n < this->size()' failed.\n" + aborted, Undefined, "9 an index is outside"},
	{"/usr/include/c++/12/bits/stl_stack.h:295: void pop(): Assertion '!this->empty()' failed.\n" + aborted, Undefined, "9 an element is taken from an empty"},
	{"/usr/include/c++/v1/__vector/vector.h:412: libc++ Hardening assertion __n < size() failed: vector[] index out of bounds", Undefined, "0 an index is outside"},
	{"a.out: sol.cpp:12: int main(int, char**): Assertion `c == 'j'' failed.\n" + aborted, Stopped, "12 the assertion c == 'j' failed."},
	{"Assertion failed: f (n) > 0 (sol.cpp: main: 12)", Stopped, "12 the assertion f (n) > 0 failed."},
	{"Assertion failed: (n > 0), function main, file sol.cpp, line 12.", Stopped, "12 the assertion n > 0 failed."},
	{"terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check: __n (which is 9) >= this->size() (which is 3)\n" + aborted,
		Stopped, "9 index 9 is outside a container of size 3."},
	{"terminate called after throwing an instance of 'int'", Stopped, "0 nothing caught the exception int."},
	{"terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc", OutOfMemory, "0 a request for memory"},

	{aborted, Stopped, "9 the program aborted."},
	{asan("stack-overflow", ""), StackOverflow, "9 the stack is full"},
	{asan("heap-buffer-overflow", ""), Undefined, "9 an access is outside its array (heap-buffer-overflow)."},
	{asan("global-buffer-overflow", "0x5 is located 0 bytes to the right of global variable 'cnt' defined in"), Undefined, "9 an access is outside the array cnt "},
	{asan("stack-buffer-overflow", "    [32, 36) 'b' (line 4) <== Memory access at offset 36"), Undefined, "9 an access is outside the array b "},
	{asan("attempting double-free", ""), Undefined, "9 attempting double-free."},

	{`Traceback (most recent call last):
  File "/tmp/a/sol.py", line 9, in <module>
    main()
  File "/tmp/a/sol.py", line 5, in main
    heappop(a)
  File "/usr/lib/python3.11/heapq.py", line 137, in heappop
    lastelt = heap.pop()
              ^^^^^^^^^^
IndexError: pop from empty list`, Stopped, "5 IndexError: pop from empty list."},
	{"  File \"sol.py\", line 2, in f\nKeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"sol.py\", line 4, in f\nEOFError",
		Stopped, "4 EOFError."},
	{"  File \"sol.py\", line 2, in f\n  [Previous line repeated 996 more times]\nRecursionError: maximum recursion depth exceeded", StackOverflow, "2 RecursionError: "},
	{"  File \"sol.py\", line 1, in <module>\nFileNotFoundError: [Errno 2] No such file or directory: 'input.txt'", Stopped, "1 there is no file input.txt."},
	{"  File \"sol.py\", line 3\n    if x\n        ^\nSyntaxError: expected ':'", Syntax, "3 SyntaxError: expected ':'."},
	{"  File \"sol.py\", line 3, in <module>\n  File \"<string>\", line 1\nSyntaxError: invalid syntax", Stopped, "3 SyntaxError"},
	{"debug: error: 5 failed: Assertion ", Nothing, "0 "},
}

func say(t *testing.T, f Finding) string {
	sentence := ""
	for _, language := range text.Languages() {
		if f.Cause.Key == "" {
			break
		}
		said := solvers.Catalogue(language, words.Texts).Say(f.Cause)
		if strings.Contains(said, "⟦") {
			t.Errorf("in %s: %s", language, said)
		}
		if language == "en" {
			sentence = said
		}
	}
	return strconv.Itoa(f.Line) + " " + sentence
}

func TestRuns(t *testing.T) {
	for _, c := range runs {
		named := "sol.cpp"
		if strings.Contains(c.errors, "sol.py") {
			named = "sol.py"
		}
		for _, source := range []string{named, ""} {
			if f := Run([]byte(c.errors), "exit status 1", source); f.Kind != c.kind || !strings.HasPrefix(say(t, f), c.want) {
				t.Errorf("source %q: kind %d, %s\n%s", source, f.Kind, say(t, f), c.errors)
			}
		}
	}
}

func TestBuilds(t *testing.T) {
	for errors, want := range map[string]string{
		"sol.cpp:1:2: warning: unused\nsol.cpp:3:5: error: ‘x’ was not declared\nsol.cpp:4:1: error: more":       "3 ‘x’ was not declared.",
		"sol.cpp:1:10: fatal error: conio.h: No such file or directory":                                          "1 conio.h: No such file or directory.",
		"sol.cpp:7:9:   required from here\n/usr/include/c++/12/bits/ops.h:45:23: error: no match for operator<": "7 no match for operator<.",
		"sol.cpp:(.text+0x1d): relocation truncated to fit: R_X86_64_PC32 against symbol `b'":                    "0 the global arrays take gigabytes.",
		"(.text+0x17): undefined reference to `main'\ncollect2: error: ld returned 1 exit status":                "0 undefined reference to `main'.",
	} {
		if f := Build([]byte(errors), "sol.cpp", nil); f.Kind != Syntax || say(t, f) != want {
			t.Errorf("%s\ngives %s", errors, say(t, f))
		}
	}
}

// A program can print anything, and be stopped at any byte.
func FuzzRun(f *testing.F) {
	for _, c := range runs {
		f.Add(c.errors)
	}
	f.Fuzz(func(t *testing.T, errors string) {
		for cut := range min(len(errors), 300) {
			for _, part := range []string{errors[:cut], errors[cut:]} {
				if line := min(Run([]byte(part), "", "").Line, Build([]byte(part), "sol.cpp", nil).Line); line < 0 {
					t.Errorf("line %d from %q", line, part)
				}
			}
		}
	})
}
