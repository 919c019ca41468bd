package supervisor

// Serve has nothing to do on Windows, where a job object does a supervisor's work.
func Serve() {}
