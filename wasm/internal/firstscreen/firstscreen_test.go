//go:build !js

package firstscreen

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/text"
)

var tags = regexp.MustCompile(`<.*?>`)

// read returns a screen's values by selector and name.
func (s Screens) read(screen []int) map[string]string {
	values := map[string]string{}
	for _, i := range screen {
		values[fmt.Sprint(s.Mutations[i][0], " ", s.Mutations[i][1])] = fmt.Sprint(s.Mutations[i][2])
	}
	return values
}

func drawIndex(t *testing.T) Screens {
	markup, err := os.ReadFile("../../../static/index.html")
	if err != nil {
		t.Fatal(err)
	}
	return Draw(string(markup))
}

func TestEveryScreenShowsItsOwnSampleOrNothing(t *testing.T) {
	screens := drawIndex(t)
	if want := 2 * len(solvers.Problems()) * len(text.Languages()); len(screens.Addresses) != want {
		t.Fatalf("there are %d addresses, want %d", len(screens.Addresses), want)
	}
	for _, a := range screens.Addresses {
		name := fmt.Sprint(a.Fragment, " ", a.Language, " ", a.Practice)
		p, _ := solvers.Find(a.Fragment[1:])
		input, _ := solvers.Read([]byte(p.Samples[0].Input), nil)
		answer := string(checker.Solve(p, input.Case).Answer)
		if a.Practice {
			answer = ""
		}
		waiting := screens.read(a.Waiting)
		for _, part := range []string{"#input .value", "#output-rows .innerHTML", "#view svg .innerHTML", "#caption .innerHTML"} {
			if waiting[part] != "" {
				t.Errorf("%s waits with %q as %s", name, waiting[part], part)
			}
		}
		for i, size := range sizes {
			sample := screens.read(a.Sample[i])
			for part, want := range map[string]string{
				"#input .value": p.Samples[0].Input, "#output-rows .innerHTML": answer, "#status data-state": "loading",
				"#view data-step":          "",
				"#problem-name .innerHTML": solvers.Catalogue(a.Language).Text(p.ID + ".name"),
			} {
				if got := tags.ReplaceAllString(sample[part], ""); got != want {
					t.Errorf("%s in %v has %q as %s, want %q", name, size, got, part, want)
				}
			}
			if !a.Practice && (sample["#view svg .innerHTML"] == "" || sample["#caption .innerHTML"] == "") {
				t.Errorf("%s in %v lacks its picture or its caption", name, size)
			}
			for part := range sample {
				if _, isUndone := waiting[part]; !isUndone && !strings.HasPrefix(part, "#view svg ") {
					t.Errorf("%s would keep the sample's %s while it waits", name, part)
				}
			}
		}
	}
}

func TestNoTextIsMissing(t *testing.T) {
	screens := drawIndex(t)
	if got := screens.Words["fi"]["input.title"]; got != "Syöte" {
		t.Errorf("the input's title in Finnish is %q", got)
	}
	if missing := regexp.MustCompile(`⟦.*?⟧`).FindString(fmt.Sprint(screens)); missing != "" {
		t.Errorf("%s is missing", missing)
	}
}
