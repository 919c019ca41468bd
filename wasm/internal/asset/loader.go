package asset

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

const progressInterval = 100 * time.Millisecond

// A Loader loads each asset at most once a visit, however many callers want it.
type Loader struct {
	platform  Platform
	names     []Name
	downloads map[Name]*download
	folder    string // that all URLs start with; empty in the one-file page

	mu     sync.Mutex
	stored map[string]bool // by URL; nil until the cache has been read
}

// NewLoader returns a loader that has fetched nothing yet.
func NewLoader(list []Info, platform Platform) *Loader {
	l := &Loader{platform: platform, downloads: map[Name]*download{}}
	for _, entry := range list {
		if entry.URL == "" || strings.HasSuffix(entry.URL, packedExtension) {
			l.names = append(l.names, entry.Name)
			l.downloads[entry.Name] = &download{Info: entry, platform: platform, turn: make(chan struct{}, 1)}
		}
		l.folder = entry.URL[:strings.LastIndexByte(entry.URL, '/')+1]
	}
	return l
}

// Names lists all that this build fetches on first use.
func (l *Loader) Names() []Name { return l.names }

// Missing returns the bytes that Load would download, or why it cannot succeed.
// Until Scan is done, that is not known, and counts as none.
func (l *Loader) Missing(names ...Name) (bytes int, err error) {
	downloads, err := l.find(names)
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, d := range downloads {
		if l.stored != nil && !l.stored[d.URL] && d.URL != "" && !d.isLoaded() {
			bytes += d.Size
		}
	}
	return bytes, err
}

func (l *Loader) find(names []Name) (downloads []*download, err error) {
	for _, name := range names {
		switch d, listed := l.downloads[name]; {
		case listed:
			downloads = append(downloads, d)
		case l.folder == "":
			return nil, ErrNotInOneFile
		default:
			return nil, ErrNotBuilt
		}
	}
	return downloads, nil
}

// Load waits for some assets. It calls progress, which may be nil, only if there is something
// to download. After an error, all that has arrived is kept for the next call.
func (l *Loader) Load(ctx context.Context, progress func(Progress), names ...Name) (map[Name]Loaded, error) {
	wanted, err := l.find(names)
	if err != nil {
		return nil, err
	}
	if err := forEach(ctx, wanted, (*download).loadLocal, func() {}); err != nil {
		return nil, err
	}
	missing := slices.DeleteFunc(slices.Clone(wanted), (*download).isLoaded)
	err = forEach(ctx, missing, (*download).loadRemote, func() {
		if progress != nil {
			progress(progressOf(missing))
		}
	})
	if err != nil {
		return nil, err
	}
	loaded := map[Name]Loaded{}
	for _, d := range wanted {
		loaded[d.Name] = Loaded{d.URL, *d.content.Load()}
	}
	return loaded, nil
}

// LoadOne is Load for a single asset that is small enough to need no progress.
func (l *Loader) LoadOne(name Name) (Loaded, error) {
	loaded, err := l.Load(context.Background(), nil, name)
	return loaded[name], err
}

func progressOf(downloads []*download) (p Progress) {
	for _, d := range downloads {
		p.Received, p.Total = p.Received+min(int(d.received.Load()), d.Size), p.Total+d.Size
	}
	return p
}

// forEach runs a step on all downloads at once, and calls tick at intervals until all have ended.
func forEach(ctx context.Context, downloads []*download, step func(*download, context.Context) error, tick func()) (err error) {
	ended := make(chan error, len(downloads))
	for _, d := range downloads {
		go func() { ended <- step(d, ctx) }()
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for left := len(downloads); left > 0; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-timer.C:
			tick()
			timer.Reset(progressInterval)
		case failure := <-ended:
			left--
			if err == nil || failure == ErrOutdated { // trying again would not help then
				err = failure
			}
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}
