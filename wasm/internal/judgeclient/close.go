package judgeclient

// Close ends the job under way and the worker, with the compiler and the interpreter in it. The next job starts another.
func (c *Client) Close() {
	c.Stop()
	c.worker.Stop()
}
