package site

import "fmt"

// carriedTags hold lazy scripts as plain text, where browser.LazyScript finds them.
func carriedTags(scripts []Lazy) (tags string, err error) {
	for _, script := range scripts {
		if found := endsScript.Find(script.Content); found != nil {
			return "", fmt.Errorf("%s.js cannot go inline, because it holds %q", script.Name, found)
		}
		tags += fmt.Sprintf("<script id=\"lazy-%s\" type=\"text/plain\">%s</script>\n", script.Name, script.Content)
	}
	return tags, nil
}
