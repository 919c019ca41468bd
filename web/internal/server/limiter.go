package server

import (
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"ringside/web/internal/api"
)

// limiter gives each client a bucket that holds a minute's uploads.
type limiter struct {
	perMinute int

	mutex   sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

func newLimiter(perMinute int) *limiter {
	return &limiter{perMinute: perMinute, buckets: map[string]*rate.Limiter{}}
}

func (l *limiter) limit(r *http.Request) (time.Duration, error) {
	address, _, err := net.SplitHostPort(r.RemoteAddr)
	if err != nil {
		return 0, err
	}
	return l.take(api.ClientKey(address), time.Now()), nil
}

// take spends one upload, or returns the time until the client has one.
func (l *limiter) take(client string, now time.Time) time.Duration {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	// A full bucket equals a new one, so only recent clients take memory.
	if now.Sub(l.swept) >= time.Minute {
		maps.DeleteFunc(l.buckets, func(_ string, bucket *rate.Limiter) bool {
			return bucket.TokensAt(now) >= float64(l.perMinute)
		})
		l.swept = now
	}
	bucket := l.buckets[client]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
		l.buckets[client] = bucket
	}
	reservation := bucket.ReserveN(now, 1)
	wait := reservation.DelayFrom(now)
	if wait > 0 {
		reservation.CancelAt(now)
	}
	return wait
}
