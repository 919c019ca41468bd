// Command panics has the runtime walk its stacks in every way, and then crashes.
package main

import "runtime"

type link struct {
	next  *link
	value int
}

// sum grows the stack, and collects while only the frames hold the links.
func sum(depth int) int {
	here := &link{next: &link{value: depth}}
	if depth == 0 {
		runtime.GC()
		return 0
	}
	return sum(depth-1) + here.next.value
}

//go:noinline
func outOfRange(index int) int { return make([]int, 3)[index] }

func recovered() (message string) {
	defer func() { message = recover().(error).Error() }()
	outOfRange(4)
	return ""
}

type guard struct{ caught any }

func (g *guard) catch() { g.caught = recover() }

// throughWrapper defers a method by an interface and a method value, which the compiler wraps.
func throughWrapper(g *guard) {
	catch := interface{ catch() }(g).catch
	defer catch()
	panic("wrapped")
}

func (l link) get() int { return l.value }

var nilReceiver interface{ get() int } = (*link)(nil)

// callNil has the runtime parse the name of a wrapper.
func callNil() {
	defer func() { println(recover().(error).Error()) }()
	nilReceiver.get()
}

func main() {
	callNil()
	var g guard
	throughWrapper(&g)
	println("caught", g.caught.(string))
	println(sum(1000), recovered())
	outOfRange(5)
}
