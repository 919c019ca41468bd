package rps

// SolvePlainly is the solution in solve.go.
func SolvePlainly(win, draw int64, lists []string) []string {
	return solve(win, draw, lists, unwatched{})
}

type unwatched struct{}

func (unwatched) Arrived(string)                       {}
func (unwatched) Counted(int, int, int64)              {}
func (unwatched) Drew(int, int64)                      {}
func (unwatched) Summed(int, int, int64, int64, int64) {}
func (unwatched) Chose(int, int, int64)                {}
func (unwatched) Read(int, int)                        {}
func (unwatched) Answered(string)                      {}
