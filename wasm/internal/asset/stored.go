package asset

import (
	"context"
	"slices"
	"strings"
)

// What the cache holds between visits. All of these methods wait for it.

// Scan tells Missing what earlier visits have stored. It returns the assets of which
// the cache has only another build's version.
func (l *Loader) Scan() (outdated []Name) {
	keys := l.platform.Keys()
	stored := map[string]bool{}
	for _, key := range keys {
		stored[key] = true
	}
	l.mu.Lock()
	l.stored = stored
	l.mu.Unlock()
	for _, name := range l.names {
		isVersion := func(key string) bool { return strings.HasPrefix(key, l.folder+string(name)+"-") }
		if !stored[l.downloads[name].URL] && slices.ContainsFunc(keys, isVersion) {
			outdated = append(outdated, name)
		}
	}
	return outdated
}

// Unstored lists the assets that the next visit would have to download.
func (l *Loader) Unstored() []Name { return l.unstoredOf(l.names) }

func (l *Loader) unstoredOf(names []Name) []Name {
	keys := l.platform.Keys()
	return slices.DeleteFunc(slices.Clone(names), func(name Name) bool { return slices.Contains(keys, l.downloads[name].URL) })
}

// Store is Load for a later visit: it succeeds only once the cache has the assets. They must be among Names.
func (l *Loader) Store(ctx context.Context, progress func(Progress), names ...Name) error {
	names = l.unstoredOf(names)
	if _, err := l.Load(ctx, progress, names...); err != nil {
		return err
	}
	for _, name := range names {
		l.downloads[name].store()
	}
	if len(l.unstoredOf(names)) > 0 {
		return ErrNotStored
	}
	return nil
}

// DeleteStale deletes what other builds of this site have left.
func (l *Loader) DeleteStale() {
	for _, key := range l.platform.Keys() {
		if l.isStale(key) {
			l.platform.Delete(key)
		}
	}
}

// isStale spares the keys of any other copy of the site that shares the origin.
func (l *Loader) isStale(key string) bool {
	urls, _, _ := strings.Cut(key, "#")
	return l.folder != "" && strings.HasPrefix(key, l.folder) && slices.ContainsFunc(strings.Fields(urls), func(url string) bool {
		return !slices.ContainsFunc(l.names, func(name Name) bool { return l.downloads[name].URL == url })
	})
}

// DerivedKey is the cache's key for a named thing that is made from these assets. It goes stale with any of
// them. Those of a one-file page have no address to tell their builds apart, and so no key.
func DerivedKey(name string, sources ...Loaded) (key string, hasKey bool) {
	var urls []string
	for _, source := range sources {
		urls = append(urls, source.URL)
	}
	return strings.Join(urls, " ") + "#" + name, !slices.Contains(urls, "")
}
