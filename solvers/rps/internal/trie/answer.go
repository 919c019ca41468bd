package trie

// Answer returns the best list after each arrival.
func Answer(field *Input) []byte {
	if field.suitsFullTrie() {
		return newFullTrie(field).answer()
	}
	return New(field).answer()
}

// answer copies the lines of the arrivals that leave the list as it was, which most do.
func (t *Trie) answer() []byte {
	line := t.K + 1
	answer := make([]byte, t.N*line)
	for t.Arrived < t.N {
		written := t.Arrived * line
		t.insert(t.N)
		upToNow := answer[:t.Arrived*line]
		if written > 0 {
			repeat(upToNow[written-line:len(upToNow)-line], line)
		}
		t.writeBest(upToNow[len(upToNow)-line:])
	}
	return answer
}

// writeBest fills a line with the smallest best list. Once nobody is tied with
// her the moves no longer matter, and P is the smallest.
func (t *Trie) writeBest(line []byte) {
	round := 0
	for f, tied := &t.Forks[0], true; ; {
		line[round] = Letters[f.Choice]
		round++
		b := &f.Branches[f.Choice]
		if b.Next == 0 {
			break
		}
		if _, end := t.Extent(b); round < end {
			round, tied = t.writeOwnRounds(line, round, b)
		}
		if !tied || b.Next < 0 {
			break
		}
		f = &t.Forks[b.Next]
	}
	if rest := line[round:t.K]; len(rest) > 0 {
		rest[0] = Letters[Paper]
		repeat(rest, 1)
	}
	line[t.K] = '\n'
}

// writeOwnRounds continues the best list along a branch, and returns the round
// after it. Leaving pays the same in any of its own rounds, so if it is as good as
// staying she leaves in the first where that is the smaller letter, and if it is
// better, in the last at the latest.
func (t *Trie) writeOwnRounds(line []byte, from int, b *Branch) (next int, stillTied bool) {
	opponent, end := t.Extent(b)
	theirs, exits := t.List(opponent), exitMoves(t.PerWin)
	leaves := end
	if staying, leaving := t.scoreOfStaying(b), b.scoreOfLeaving(t.PerWin); leaving >= staying {
		latest := either(leaving > staying, end-1, end)
		for leaves = from; leaves < latest && exits[theirs[leaves]] > theirs[leaves]; {
			leaves++
		}
	}
	spell(line[from:], theirs[from:leaves])
	if leaves == end {
		return end, true
	}
	line[leaves] = Letters[exits[theirs[leaves]]]
	return leaves + 1, false
}

// exitMoves gives, for each move of theirs, her smallest best way to end a match.
func exitMoves(win int64) [3]Move {
	switch {
	case win > 0:
		return [3]Move{Paper: Scissors, Rock: Paper, Scissors: Rock}
	case win < 0: // losing on purpose
		return [3]Move{Paper: Rock, Rock: Scissors, Scissors: Paper}
	}
	return [3]Move{Paper: Rock, Rock: Paper, Scissors: Paper}
}

// repeat fills text with copies of its first period bytes.
func repeat(text []byte, period int) {
	for ; period < len(text); period *= 2 {
		copy(text[period:], text[:period])
	}
}
