package repocache

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/input/git"
)

// cloneName holds the key, and a number that keeps a clone apart from a dropped one that is still being read.
// The cache touches no other name in its directory.
const cloneName = "%d-%d-%d.git"

// clone is one bare repository.
type clone struct {
	key  Key
	path string

	turn       *semaphore.Weighted // is held to fetch, and guards the next two fields
	heads      map[string]bool
	repository *git.Repository

	// The Cache's mu guards the rest.
	bytes int64
	used  time.Time
	users int
}

func (c *Cache) newClone(key Key, serial uint32) *clone {
	path := filepath.Join(c.options.Directory, fmt.Sprintf(cloneName, key.Installation, key.Repository, serial))
	return &clone{key: key, path: path, turn: semaphore.NewWeighted(1), heads: map[string]bool{}}
}

// measure leaves out the files that come and go as it looks.
func (cl *clone) measure() (bytes int64) {
	_ = filepath.WalkDir(cl.path, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			if info, err := entry.Info(); err == nil {
				bytes += info.Size()
			}
		}
		return nil
	})
	return bytes
}

func (cl *clone) packs() int {
	files, _ := fs.Glob(os.DirFS(cl.path), "objects/pack/*.pack") // the pattern is valid
	return len(files)
}

// takeUp finds the clones on disk, and checks that one can be added.
func (c *Cache) takeUp() error {
	entries, err := os.ReadDir(c.options.Directory)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		var key Key
		var serial uint32
		_, nameErr := fmt.Sscanf(entry.Name(), cloneName, &key.Installation, &key.Repository, &serial)
		info, err := entry.Info()
		found := c.newClone(key, serial)
		if nameErr != nil || err != nil || !info.IsDir() || filepath.Base(found.path) != entry.Name() {
			continue
		}
		found.bytes, found.used = found.measure(), info.ModTime()
		c.bytes += found.bytes
		if other := c.clones[key]; other != nil {
			c.remove(other)
		}
		c.clones[key] = found
	}
	c.makeRoom()
	trial, err := c.hold(Key{})
	if err != nil {
		return err
	}
	c.drop(trial)
	c.release(trial)
	return nil
}

// hold returns the repository's clone, which may be a new and empty directory. It stays until it is released.
func (c *Cache) hold(key Key) (*clone, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if refused := c.shunned[key]; now.Before(refused.until) {
		return nil, refused.why
	}
	held := c.clones[key]
	// The directory's time carries the order of use over a restart.
	if held != nil && errors.Is(os.Chtimes(held.path, now, now), fs.ErrNotExist) {
		c.retire(held)
		held = nil
	}
	if held == nil {
		held = c.newClone(key, rand.Uint32())
		if err := os.MkdirAll(held.path, 0o700); err != nil {
			return nil, err
		}
		c.clones[key] = held
	}
	held.used = now
	held.users++
	return held, nil
}

func (c *Cache) release(held *clone) {
	c.mu.Lock()
	defer c.mu.Unlock()
	held.users--
	if held.users == 0 && c.clones[held.key] != held {
		c.remove(held)
	}
}

func (c *Cache) drop(cl *clone) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.retire(cl)
}

// retire takes a clone out of the cache. Its files go once nobody holds it. The caller holds mu.
func (c *Cache) retire(cl *clone) {
	if c.clones[cl.key] == cl {
		delete(c.clones, cl.key)
	}
	if cl.users == 0 {
		c.remove(cl)
	}
}

func (c *Cache) remove(cl *clone) {
	_ = os.RemoveAll(cl.path) // what stays is taken up again at the next start
	c.bytes -= cl.bytes
	cl.bytes = 0
}

func (c *Cache) shun(key Key, why error, wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shunned[key] = refusal{why, time.Now().Add(wait)}
}

// resize records the size of a clone that is being fetched into. It fails if others can't make room for it.
func (c *Cache) resize(held *clone, bytes int64) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.bytes += bytes - held.bytes
	held.bytes = bytes
	if !c.makeRoom() {
		return ErrBusy
	}
	return nil
}

// makeRoom deletes the least recently used clones, and reports whether the rest fits. The caller holds mu.
func (c *Cache) makeRoom() bool {
	if c.bytes <= c.options.Bytes {
		return true
	}
	for _, cl := range slices.SortedFunc(maps.Values(c.clones), func(a, b *clone) int { return a.used.Compare(b.used) }) {
		if cl.users == 0 && c.bytes > c.options.Bytes {
			c.retire(cl)
		}
	}
	return c.bytes <= c.options.Bytes
}

// Sweep deletes the repositories that have been idle for KeepIdle, and those that are lost.
// A lost key with no Repository stands for all of its installation's. One that is being read goes when that ends.
func (c *Cache) Sweep(lost []Key) {
	isLost := map[Key]bool{}
	for _, key := range lost {
		isLost[key] = true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	for key, cl := range c.clones {
		if isLost[key] || isLost[Key{Installation: key.Installation}] || now.Sub(cl.used) > KeepIdle {
			c.retire(cl)
		}
	}
	maps.DeleteFunc(c.shunned, func(_ Key, r refusal) bool { return now.After(r.until) })
}

// Bytes is the size of the repositories on disk.
func (c *Cache) Bytes() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.bytes
}
