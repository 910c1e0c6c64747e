package agent

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
)

// keptFor is how long a session's file stays after its last question.
const keptFor = 30 * 24 * time.Hour

// memory is what one session was asked. Its file is in git's directory, where no commit picks it up,
// and has a line for each question: the rule's id, and the hashes of its places.
type memory struct {
	file   string
	places map[string][]string
}

func recall(repo *git.Repository, session string) (*memory, error) {
	sum := sha256.Sum256([]byte(session))
	m := &memory{filepath.Join(repo.GitDir(), "pr-walkthrough", "asked", hex.EncodeToString(sum[:8])), map[string][]string{}}
	saved, err := os.ReadFile(m.file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("reading what was asked: %w", err)
	}
	for line := range strings.Lines(string(saved)) {
		if words := strings.Fields(line); len(words) > 0 {
			m.places[words[0]] = append(m.places[words[0]], words[1:]...)
		}
	}
	return m, nil
}

func (m *memory) note(questions []walkthrough.Question) error {
	var lines strings.Builder
	for _, shown := range questions {
		for _, q := range append(slices.Clone(shown.Merged), shown) {
			lines.WriteString(q.Rule + " " + strings.Join(q.Places, " ") + "\n")
		}
	}
	if err := os.MkdirAll(filepath.Dir(m.file), 0o750); err != nil {
		return err
	}
	file, err := os.OpenFile(m.file, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(lines.String())
	m.forgetOldSessions()
	return errors.Join(err, file.Close())
}

// forgetOldSessions passes over errors: what it leaves is tried again next time.
func (m *memory) forgetOldSessions() {
	dir := filepath.Dir(m.file)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
