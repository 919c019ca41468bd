package workstore_test

import (
	"reflect"
	"strconv"
	"testing"

	"ringside/wasm/internal/workstore"
	"ringside/wasm/internal/workstore/workstoretest"
)

func input(text string) workstore.Work {
	return workstore.Work{Label: workstore.Label{Problem: "phf"}, Input: []byte(text)}
}

func program(code string) workstore.Work {
	return workstore.Work{Label: workstore.Label{Kind: workstore.UserProgram, Problem: "phf", Language: ".py"}, Source: []byte(code)}
}

func TestNoWorkIsDroppedToMakeRoom(t *testing.T) {
	database := workstoretest.NewDatabase()
	works, large := database.Open("a"), input("")
	large.Input = make([]byte, 32<<20)
	for i := range 100 {
		works.Save(input(strconv.Itoa(i)), "")
		works.Save(large, "")
	}
	if count := len(database.Open("b").All()); count != 200 {
		t.Errorf("%d works are left", count)
	}
}

func TestAReloadContinuesAWorkAndADuplicateCopiesIt(t *testing.T) {
	for reloaded, want := range map[bool]int{true: 1, false: 2} {
		database, state := workstoretest.NewDatabase(), ""
		first := workstore.New(database.Platform("a", &state), func() {})
		first.Save(input("1"), "")
		first.SetClosed(reloaded)

		second := workstore.New(database.Platform("b", &state), func() {})
		second.Refresh(func() {})
		second.Save(input("12"), second.Use(second.Latest(workstore.Label.IsInput).Key, input("1")))
		if got := database.Works(); len(got) != want {
			t.Errorf("reloaded %v: the works are %+v", reloaded, got)
		}
	}
}

func TestADeletionIsUndoneInPlace(t *testing.T) {
	database := workstoretest.NewDatabase()
	works := database.Open("a")
	older := works.Save(program("1"), "")
	works.Save(input("2"), "")
	before := database.Works()
	works.Delete(older)
	works.Delete(older)
	if len(database.Works()) != 1 || works.Deleted() != 1 {
		t.Fatalf("the works are %+v", database.Works())
	}
	works.Undelete()
	if got := database.Works(); !reflect.DeepEqual(got, before) || works.All()[1].Key != older {
		t.Errorf("the works are %+v", got)
	}
}

func TestMakingRoomSavesWhatWasRefused(t *testing.T) {
	database := workstoretest.NewDatabase()
	works := database.Open("a")
	old := works.Save(input("1"), "")
	database.Full = true
	works.Save(program("2"), "")
	if !works.Refused() || !works.AtRisk() {
		t.Error("a full database goes unnoticed")
	}
	database.Full = false
	works.Delete(old)
	if works.Refused() || works.AtRisk() || string(database.Works()[0].Source) != "2" {
		t.Errorf("the works are %+v", database.Works())
	}
}

func TestTheBrowserIsAskedOnceToKeepTheStorage(t *testing.T) {
	asked, platform := 0, workstoretest.NewDatabase().Platform("a", new(string))
	platform.Persist = func() { asked++ }
	works := workstore.New(platform, func() {})
	works.Save(program("12"), works.Save(program("1"), ""))
	if asked != 1 {
		t.Errorf("it is asked %d times", asked)
	}
}
