//go:build !js

package session

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/wasm/internal/engine"
)

func gzipped(content string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write([]byte(content))
	w.Close()
	return packed.String()
}

func TestAnInputAndItsOutputFillBothBoxesInEitherOrder(t *testing.T) {
	input, output := []string{"7.in", joiInput}, []string{"7.out", "jOO\n"}
	for _, drops := range [][][]string{
		{slices.Concat(input, output)}, {slices.Concat(output, input)}, {input, output}, {output, input},
		{{"7.in.gz", gzipped(joiInput)}, output},
	} {
		b := newBrowser(t).visit("")
		for _, drop := range drops {
			b.OpenFiles(in, filesOf(drop...))
			b.settle()
		}
		b.shows(joiInput, "jOO\n")
		b.is("it is accepted", b.shown.Check.Value.Outcome == checker.Accepted)
	}
}

func TestOneOfAPacksTestsIsPicked(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.choose("joi")
	b.Generator.SavePack()
	b.settle()
	b.choose("phf")
	b.OpenFiles(in, filesOf("joi-tests.zip", string(b.saved["joi-tests.zip"])))
	b.shows(w1, "")
	b.is("the user is asked", slices.Contains(b.cues, ChooseTest) && len(b.shown.Tests) > 10 && b.shown.Phase == Solved)
	for i := range b.shown.Tests {
		b.OpenTest(i)
		b.settle()
		b.is("its answer is compared with ours, and not taken for the user's", b.shown.Problem.ID == "joi" && b.shown.AnswerNote.Key == "answer.agrees" && len(b.shown.Texts[out]) == 0)
	}
	b.is("they do not crowd the list", len(b.shown.Stored.Recent()) == 2)
}

func TestAFileThatIsNoTestIsNamedAndReplacesNothing(t *testing.T) {
	payload := string(link.Native.Pack(link.State{Input: []byte(joiInput)}))
	for want, files := range map[string][]string{
		"This .ringside file is cut": {"a", payload[:len(payload)-1]},
		"This .ringside file is":     {"a.ringside", "RS"},
		"This is a PDF document":     {"a.in", "%PDF-1.7\n"},
		"This is a picture":          {"a.out", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"},
		"This archive is cut short":  {"a.zip", "PK\x03\x04abc"},
		"This folder or archive":     {},
		"There is no input among":    {"a.md", "x", "b.md", "y"},
	} {
		b := newBrowser(t).visit("")
		b.fill(in, w1)
		b.OpenFiles(in, filesOf(files...))
		b.shows(w1, "")
		if said := pageWords.Say(b.shown.StopReason); !strings.HasPrefix(said, want) {
			t.Errorf("%q is refused with %q, want %q", files, said, want)
		}
	}
}

func TestARefusedOutputLeavesTheVerdictOnTheOneBefore(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, "2 1\nPH\n1 F\n")
	b.fill(out, "PP\n")
	b.OpenFiles(out, filesOf("a.pdf", "%PDF-1.7\n"))
	b.settle()
	b.is("the file is named", strings.HasPrefix(pageWords.Say(b.shown.OutputFault), "This is a PDF document"))
	b.is("the verdict stands", b.shown.Check.Current && b.shown.Check.Value.Outcome == checker.Wrong)
	b.fill(out, "PH\n")
	b.is("the next output ends the refusal", b.shown.OutputFault.Key == "")
	for _, doc := range []engine.Doc{out, in} {
		b.OpenFiles(doc, filesOf("a.pdf", "%PDF-1.7\n"))
		b.settle()
	}
	b.is("so does news about the input", b.shown.Phase == Stopped && b.shown.OutputFault.Key == "")
}

func TestAnOutputWithNULsIsWrongHereAndInItsLink(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, "2 1\nPH\n1 F\n")
	b.OpenFiles(out, filesOf("x", "H\x00F\x00"))
	b.settle()
	b.Share.MakeLink()
	b.settle()
	for _, page := range []*tab{b, b.visit(b.copied[strings.Index(b.copied, "#"):])} {
		page.is("it is wrong", page.shown.Check.Value.Outcome == checker.Wrong)
	}
}

func TestEveryWrongStepIsMarkedAndCanBeGoneTo(t *testing.T) {
	const output = "RRR\nPPS\n\nRRR\n"
	b := newBrowser(t).visit("")
	b.choose("rps")
	b.fill(out, output)
	verdict := b.shown.Check.Value
	var flags string
	for at := range len(output) + 1 {
		flags += map[bool]string{true: "x", false: "."}[verdict.Wrong.Has(at)]
	}
	if flags != "xxx.....xxxx.." || !slices.Equal(verdict.Runs, []checker.Span{{From: 1, To: 2}, {From: 3, To: 5}}) {
		t.Errorf("the flags are %s, and the runs %v", flags, verdict.Runs)
	}
	var steps []int
	for _, back := range []bool{false, false, false, true, true, true} {
		b.StepToWrong(back)
		b.settle()
		b.is("the verdict and the picture go together", b.shown.Check.Value.Step == b.shown.Picture.Value.Frame.Step)
		steps = append(steps, b.shown.View.Step)
	}
	if !slices.Equal(steps, []int{3, 4, 4, 3, 1, 1}) || b.shown.Check.Value.HasPrevious {
		t.Errorf("the steps were %v", steps)
	}
}

func TestTheUsersOutputIsCheckedAndTheJudgesAnswerCompared(t *testing.T) {
	const right, wrong = "jOO\n", "joo\n"
	for _, c := range []struct {
		files        []string
		mine, answer string // the files' names
	}{
		{[]string{"joi.in", joiInput, "joi.ok", right, "joi.out", wrong}, "joi.out", "joi.ok"},
		{[]string{"joi.out", wrong, "joi.ans", right, "joi.in", joiInput}, "joi.out", "joi.ans"},
		{[]string{"1.in", joiInput, "1.out", right, "my.out", wrong}, "my.out", "1.out"},
		{[]string{"1.in", joiInput, "1.out", wrong, "expected.txt", right}, "1.out", "expected.txt"},
		{[]string{"my tests/1.in", joiInput, "my tests/1.ok", right, "my tests/1.out", wrong, "my tests/CMakeLists.txt", "x"}, "my tests/1.out", "1.ok"},
		{[]string{"1.in", joiInput, "my.out", wrong}, "my.out", ""},
		{[]string{"1.in", joiInput, "a.out", wrong}, "a.out", ""},
		{[]string{"input.txt", joiInput, "result.txt", wrong}, "result.txt", ""},
		{[]string{"joi.ok", right, "joi.out", wrong}, "joi.out", "joi.ok"},
	} {
		for _, box := range []engine.Doc{in, out} {
			b := newBrowser(t).visit("")
			b.fill(in, joiInput)
			b.fill(out, right)
			b.OpenFiles(box, filesOf(c.files...))
			b.shows(joiInput, wrong)
			st := b.shown
			if st.Check.Value.Outcome != checker.Wrong || st.OutputFile != c.mine || st.AnswerDiffers ||
				(st.AnswerNote.Key == "") != (c.answer == "") || c.answer != "" && !strings.Contains(pageWords.Say(st.AnswerNote), c.answer) {
				t.Errorf("%q gives %q for %q, and %v", c.files, st.Check.Value.Outcome, st.OutputFile, st.AnswerNote)
			}
			b = b.reload()
			b.is("the verdict still names its file", b.shown.OutputFile == c.mine)
			b.press(out, "x")
			b.is("until the output is edited", b.shown.OutputFile == "")
		}
	}
}

func TestOfTwoPlainOutputsTheUserIsAskedWhichIsTheirs(t *testing.T) {
	b := newBrowser(t).visit("")
	b.OpenFiles(in, filesOf("1.in", joiInput, "1.out", "jOO\n", "second.out", "joo\n"))
	b.shows(phfSample, "")
	b.is("both are offered", b.shown.AsksForOutput() && len(b.shown.Tests) == 2 && slices.Contains(b.cues, ChooseTest))
	b.OpenTest(1)
	b.shows(joiInput, "joo\n")
}

func TestAJudgesAnswerThatDiffersIsSaidToAndLastsForItsInput(t *testing.T) {
	b := newBrowser(t).visit("")
	b.OpenFiles(in, filesOf("1.in", joiInput, "1.out", "JOO\r\n", "2.in", "1\nj\n", "2.out", "j\r\n"))
	b.settle()
	b.OpenTest(1)
	b.shows("1\nj\n", "")
	b.is("line ends do not count", b.shown.AnswerNote.Key == "answer.agrees")
	b.OpenTest(0)
	b.settle()
	b.press(out, "jOO")
	b.is("the user's output has its own verdict", b.shown.AnswerDiffers && b.shown.Check.Value.Outcome == checker.Accepted)
	b.press(in, "\n")
	b.is("the note is gone", b.shown.AnswerNote.Key == "")
}
