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
		b := newWorld(t).visit("")
		for _, drop := range drops {
			b.OpenFiles(in, filesOf(drop...))
			b.settle()
		}
		b.shows(joiInput, "jOO\n")
		b.is("it is accepted", b.shown.Verdict.Value.Outcome == checker.Accepted)
	}
}

func TestOneOfAPacksTestsIsPicked(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, w1)
	b.choose("joi")
	b.SavePack()
	b.choose("phf")
	b.OpenFiles(in, filesOf("joi-tests.zip", string(b.saved["joi-tests.zip"])))
	b.shows(w1, "")
	b.is("the user is asked", slices.Contains(b.cues, ChooseTest) && len(b.shown.Bundle) > 10 && b.shown.Phase == Solved)
	for i := range b.shown.Bundle {
		b.OpenTest(i)
		b.settle()
		b.is("the test comes with its output", b.shown.Problem.ID == "joi" && b.shown.Verdict.Value.Outcome == checker.Accepted)
	}
	b.is("they do not crowd the shelf", len(b.shown.Recent) == 2)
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
		b := newWorld(t).visit("")
		b.fill(in, w1)
		b.OpenFiles(in, filesOf(files...))
		b.shows(w1, "")
		if said := pageWords.Say(b.shown.Trouble); !strings.HasPrefix(said, want) {
			t.Errorf("%q is refused with %q, want %q", files, said, want)
		}
	}
}

func TestARefusedOutputLeavesTheVerdictOnTheOneBefore(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, "2 1\nPH\n1 F\n")
	b.fill(out, "PP\n")
	b.OpenFiles(out, filesOf("a.pdf", "%PDF-1.7\n"))
	b.settle()
	b.is("the file is named", strings.HasPrefix(pageWords.Say(b.shown.OutputFault), "This is a PDF document"))
	b.is("the verdict stands", b.shown.Verdict.Current && b.shown.Verdict.Value.Outcome == checker.Wrong)
	b.fill(out, "PH\n")
	b.is("the next output ends the refusal", b.shown.OutputFault.Key == "")
	for _, doc := range []engine.Doc{out, in} {
		b.OpenFiles(doc, filesOf("a.pdf", "%PDF-1.7\n"))
		b.settle()
	}
	b.is("so does news about the input", b.shown.Phase == Stopped && b.shown.OutputFault.Key == "")
}

func TestAnOutputWithNULsIsWrongHereAndInItsLink(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, "2 1\nPH\n1 F\n")
	b.OpenFiles(out, filesOf("x", "H\x00F\x00"))
	b.settle()
	b.MakeLink()
	b.settle()
	for _, page := range []*tab{b, b.visit(b.copied[strings.Index(b.copied, "#"):])} {
		page.is("it is wrong", page.shown.Verdict.Value.Outcome == checker.Wrong)
	}
}

func TestEveryWrongStepIsMarkedAndCanBeGoneTo(t *testing.T) {
	const output = "RRR\nPPS\n\nRRR\n"
	b := newWorld(t).visit("")
	b.choose("rps")
	b.fill(out, output)
	verdict := b.shown.Verdict.Value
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
		b.is("the verdict and the picture go together", b.shown.Verdict.Value.Step == b.shown.Picture.Value.Frame.Step)
		steps = append(steps, b.shown.View.Step)
	}
	if !slices.Equal(steps, []int{3, 4, 4, 3, 1, 1}) || b.shown.Verdict.Value.HasPrevious {
		t.Errorf("the steps were %v", steps)
	}
}
