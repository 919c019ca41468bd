package supervisor

// Serve has nothing to do on Windows, where a job object does a supervisor's work.
func Serve() {}

// RemoveIfKilled does nothing on Windows, where the folder stays.
func RemoveIfKilled(string) (cancel func(), err error) { return func() {}, nil }
