package class

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringside/solvers/link"
	"ringside/solvers/text"
)

// Links makes the address that opens a state.
type Links func(link.State) string

// longestCell is the most characters that Excel keeps in one.
const longestCell = 32767

// CSV returns the table for a spreadsheet, in the catalogue's language. Excel needs the byte-order mark
// to read UTF-8, and expects semicolons between the cells wherever numbers have a decimal comma.
func CSV(problemID string, rows []Row, words *text.Catalogue, links Links) []byte {
	language, separator := words.Language(), ","
	if usesDecimalComma(language) {
		separator = ";"
	}
	subtasks := 0
	for _, row := range rows {
		subtasks = max(subtasks, len(row.Subtasks))
	}
	groupOf := map[int]string{}
	for i, group := range Groups(rows) {
		for _, row := range group.Rows {
			groupOf[row] = strconv.Itoa(i + 1)
		}
	}

	headings := func(names ...string) (cells []string) {
		for _, name := range names {
			cells = append(cells, textCell(words.Text("class.csv."+name)))
		}
		return cells
	}
	cells := headings("student", "program", "verdict", "score")
	for i := range subtasks {
		cells = append(cells, textCell(words.Text("class.csv.subtask", "number", i+1)))
	}
	cells = append(cells, headings("passed", "tests", "time", "memory", "failure", "group", "link")...)
	out := []byte("\ufeff" + strings.Join(cells, separator) + "\r\n")

	for i, row := range rows {
		cells = []string{textCell(row.Student), textCell(row.Path), string(row.Verdict), onlyIf(row.Tests > 0, pointsCell(row.Score, language))}
		for subtask := range subtasks {
			earned := ""
			if subtask < len(row.Subtasks) {
				earned = pointsCell(row.Subtasks[subtask].Earned, language)
			}
			cells = append(cells, earned)
		}
		cells = append(cells,
			onlyIf(row.Tests > 0, strconv.Itoa(row.Passed)), onlyIf(row.Tests > 0, strconv.Itoa(row.Tests)),
			onlyIf(row.Ran, strconv.FormatInt(row.CPU.Milliseconds(), 10)), onlyIf(row.Ran, strconv.FormatInt(row.Memory>>10, 10)),
			onlyIf(row.Remark.Key != "", textCell(words.Say(row.Explain()))), groupOf[i], textCell(shortLink(problemID, row, links)))
		out = append(out, strings.Join(cells, separator)+"\r\n"...)
	}
	return out
}

func onlyIf(isKnown bool, cell string) string {
	if isKnown {
		return cell
	}
	return ""
}

// shortLink leaves the program out of a link that no cell could hold.
func shortLink(problemID string, row Row, links Links) string {
	state, exists := row.Link(problemID)
	if !exists {
		return ""
	}
	address := links(state)
	if len(address) > longestCell {
		address = links(*row.Case)
	}
	return onlyIf(len(address) <= longestCell, address)
}

// pointsCell quotes a decimal comma, since LibreOffice offers to split cells at commas too.
func pointsCell(points float64, language string) string {
	written := FormatPoints(points, language)
	if strings.Contains(written, ",") {
		return `"` + written + `"`
	}
	return written
}

// textCell quotes a text. It puts an apostrophe before one that a spreadsheet would change, in spite
// of the quotes: a formula, or digits such as 007 or 1-2 that are not a plain number.
func textCell(content string) string {
	start := strings.TrimSpace(content)
	if start == "" {
		return ""
	}
	first, _ := utf8.DecodeRuneInString(start)
	number, _ := strconv.Atoi(start)
	isNumberLike := unicode.IsDigit(first) && !strings.ContainsFunc(start, unicode.IsLetter) && strconv.Itoa(number) != start
	if strings.ContainsRune("=+-@＝＋－＠", first) || isNumberLike {
		content = "'" + content
	}
	return `"` + strings.ReplaceAll(content, `"`, `""`) + `"`
}
