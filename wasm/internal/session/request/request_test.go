package request

import (
	"slices"
	"testing"
)

func TestOnlyTheLatestReplyIsHandledAndOnlyOnce(t *testing.T) {
	var l Latest
	var got []int
	handle := func(reply int) { got = append(got, reply) }
	first, second := IfLatest(&l, handle), IfLatest(&l, handle)
	first(1)
	if !l.Pending() {
		t.Error("an old reply ended the latest request")
	}
	second(2)
	second(3)
	if !slices.Equal(got, []int{2}) || l.Pending() {
		t.Errorf("handled %v", got)
	}
}

func TestZeroingCancelsForGood(t *testing.T) {
	var group struct{ solve Latest }
	var finish func()
	group.solve.Run(func(_, done func()) { finish = done }, nil, func() { t.Error("a cancelled request is handled") })
	group = struct{ solve Latest }{}
	next := group.solve.Start()
	finish()
	if !next.IsLatest() {
		t.Error("a cancelled request ended a later one")
	}
}
