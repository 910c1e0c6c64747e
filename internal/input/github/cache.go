package github

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/gregjones/httpcache"
	"github.com/maypok86/otter/v2"
)

// cacheKey keeps installations apart. httpcache's own key is the URL alone.
type cacheKey struct {
	installation int64
	url          string
}

// responseStore keeps a repository's files, which every pull request reads, apart from the answers about one
// pull request. A burst of those would otherwise push them out.
type responseStore struct {
	contents, others *otter.Cache[cacheKey, []byte]
}

func newResponseStore(bytes int) responseStore {
	const overhead = 150 // of an entry
	part := func(bytes int) *otter.Cache[cacheKey, []byte] {
		return otter.Must(&otter.Options[cacheKey, []byte]{
			MaximumWeight: uint64(bytes),
			Weigher:       func(key cacheKey, response []byte) uint32 { return uint32(overhead + len(key.url) + cap(response)) },
		})
	}
	return responseStore{contents: part(bytes - bytes/3), others: part(bytes / 3)}
}

func (s responseStore) partFor(url string) *otter.Cache[cacheKey, []byte] {
	if strings.Contains(url, "/contents/") {
		return s.contents
	}
	return s.others
}

// responses is one installation's view of the shared store.
type responses struct {
	store        responseStore
	installation int64
}

func (r responses) Get(url string) ([]byte, bool) {
	return r.store.partFor(url).GetIfPresent(cacheKey{r.installation, url})
}

func (r responses) Set(url string, response []byte) {
	r.store.partFor(url).Set(cacheKey{r.installation, url}, bytes.Clone(response))
}

func (r responses) Delete(url string) { r.store.partFor(url).Invalidate(cacheKey{r.installation, url}) }

// cached puts the cache above next, which adds the token, so that no token is stored.
func (n *network) cached(installation int64, next http.RoundTripper) http.RoundTripper {
	return &httpcache.Transport{Transport: revalidate{next}, Cache: responses{n.responses, installation}}
}

// revalidate makes the cache ask GitHub each time. No header on the request does that reliably.
type revalidate struct{ next http.RoundTripper }

func (r revalidate) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	rule := "no-store"
	if response.StatusCode == http.StatusNotModified || response.StatusCode == http.StatusOK && response.Header.Get("ETag") != "" {
		rule = "no-cache"
	}
	response.Header.Set("Cache-Control", rule)
	return response, nil
}

// slimming is the context key of a function that cuts an answer down before the cache sees it.
type slimming struct{}

// slim makes a request keep only the fields of T. Most of a pull request or a listing is addresses that we never read,
// and the cache copies an answer several times on its way in.
func slim[T any](ctx context.Context) context.Context {
	return context.WithValue(ctx, slimming{}, func(body []byte) []byte {
		var fields T
		if json.Unmarshal(body, &fields) != nil {
			return body // the caller will meet the same error
		}
		kept, _ := json.Marshal(fields) // it has just been JSON
		return kept
	})
}
