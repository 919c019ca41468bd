//go:build js

package browser

import (
	"syscall/js"
	"time"
)

// ServiceWorker is the offline.ServiceWorker that the page's script names. A build
// without Node.js names none, and a page on plain HTTP has no navigator.serviceWorker.
type ServiceWorker struct{}

// callWorkers waits for a method of navigator.serviceWorker, and gives undefined if that is missing or fails.
func callWorkers(method string, args ...any) js.Value {
	result, _ := Await(func() js.Value {
		reflect := global.Get("Reflect") // it throws where Go's Get would panic
		workers := reflect.Call("get", global.Get("navigator"), "serviceWorker")
		return reflect.Call("apply", reflect.Call("get", workers, method), workers, args)
	})
	return result
}

// HasCopy does not count the worker of another copy of the site, in a folder above.
func (ServiceWorker) HasCopy() bool {
	registration := callWorkers("getRegistration")
	return registration.Truthy() && registration.Get("active").Truthy() && registration.Get("scope").String() == SiteFolder()
}

// Install needs no network if this release's worker is there already.
func (ServiceWorker) Install() bool {
	script := Select(Root(), "script[data-service-worker]")
	if script == nil {
		return false
	}
	url := absoluteURL(script.GetAttribute("data-service-worker"))
	registration := callWorkers("register", url)
	if !registration.Truthy() {
		return false
	}
	for registration.Get("installing").Truthy() || registration.Get("waiting").Truthy() {
		time.Sleep(100 * time.Millisecond)
	}
	active := registration.Get("active")
	return active.Truthy() && active.Get("scriptURL").String() == url
}
