//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/browser"
)

const themeSetting = "ringside.theme"

// wireSettings handles the language, the theme and the presentation mode.
func (p *page) wireSettings() {
	on("language", "change", func(event) { p.switchLanguage(valueOf("language")) })

	setTheme := func(theme string) {
		browser.Root().SetAttribute("data-theme", theme)
		setValue("theme", theme)
	}
	if theme := browser.Setting(themeSetting); theme == "light" || theme == "dark" {
		setTheme(theme)
	}
	on("theme", "change", func(event) {
		setTheme(valueOf("theme"))
		browser.SetSetting(themeSetting, valueOf("theme"))
	})

	onClick("present", func() { present(!presenting()) })
	browser.Listen(nil, "fullscreenchange", func(event) {
		if !browser.IsFullscreen() {
			present(false)
		} else if !presenting() { // it was left before the screen was granted
			go browser.SetFullscreen(false)
		}
	})
}

func presenting() bool { return byID("app").HasAttribute("data-presenting") }

// present gives the stage the whole window, and the window the whole screen.
func present(on bool) {
	if on == presenting() {
		return
	}
	toggleAttribute("app", "data-presenting", on)
	byID("present").SetAttribute("aria-pressed", strconv.FormatBool(on))
	byID("view").Focus()
	go browser.SetFullscreen(on)
}
