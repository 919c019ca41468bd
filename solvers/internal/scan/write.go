package scan

import "strconv"

// AppendHeader writes a line of numbers, as HeaderNumber reads them.
func AppendHeader(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, int64(n), 10), ' ')
	}
	out[len(out)-1] = '\n'
	return out
}

// AppendRow writes a line of letters, as Rows reads them.
func AppendRow(out, codes []byte, alphabet string) []byte {
	for _, code := range codes {
		out = append(out, alphabet[code])
	}
	return append(out, '\n')
}
