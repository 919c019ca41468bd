package exportframe

import "strings"

// StyleFunc returns the attributes that stand for the page's styles of an element. It
// is given the opening tags from the root down to that, with only their classes.
type StyleFunc func(path string) (attributes string)

// InlineStyles makes an SVG that needs no style sheet, and leaves out what is only there to
// be clicked. Thousands of shapes have a few dozen paths, and each is asked about once.
func InlineStyles(svg string, styleOf StyleFunc) string {
	var out strings.Builder
	styles, open := map[string]string{}, []string{""}
	// No text or attribute holds an unescaped bracket or quote.
	for piece := range strings.SplitSeq(svg[1:], "<") {
		if piece[0] == '/' {
			open = open[:len(open)-1]
			out.WriteString("<" + piece)
			continue
		}
		tag, text, _ := strings.Cut(piece, ">")
		class, tag := cutAttribute(tag, "class")
		_, tag = cutAttribute(tag, "data-do")
		name := tag[:strings.IndexAny(tag+" ", " /")]
		path := open[len(open)-1] + "<" + name + ` class="` + class + `">`
		if !strings.HasSuffix(tag, "/") {
			open = append(open, path)
		} else if strings.Contains(" "+class+" ", " target ") {
			continue
		}
		if _, known := styles[path]; !known {
			styles[path] = styleOf(path)
		}
		out.WriteString("<" + name + styles[path] + tag[len(name):] + ">" + text)
	}
	return out.String()
}
