// Package supervisor keeps small copies of this executable, each of which starts one
// program at a time, reports what it used, and ends what it left running.
//
// The process that holds the tests cannot do that itself. Go cannot set a child's
// limits between fork and exec, and a child's peak memory counts from that of its
// parent, which must therefore be small.
package supervisor
