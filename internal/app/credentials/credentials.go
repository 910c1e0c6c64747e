// Package credentials keeps what GitHub hands out, once only, when setup
// registers the App, in a file that its owner alone can read.
package credentials

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"pr-walkthrough/internal/engine/plaintext"
)

const (
	version = 1
	// maxBytes is many times the size of the largest key that GitHub issues.
	maxBytes = 64 << 10
)

// Credentials identify one App on one GitHub.
type Credentials struct {
	AppID         int64  `json:"app_id"`
	PrivateKey    string `json:"private_key"`
	WebhookSecret string `json:"webhook_secret"`
	APIURL        string `json:"github_api_url"`
	// RepositoryCache is the directory that setup chose for fetched repositories. It may be empty.
	RepositoryCache string `json:"repository_cache,omitempty"`
}

type stored struct {
	Version int `json:"version"`
	Credentials
}

// DefaultPath is the file's place in the user's configuration directory, or "" if the user has none.
func DefaultPath() string {
	directory, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(directory, "pr-walkthrough", "credentials.json")
}

// Load reads the file at path. That there is none is no error.
func Load(path string) (c Credentials, found bool, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return c, false, nil
	}
	if err != nil {
		return c, false, fmt.Errorf("reading the App's credentials: %w", err)
	}
	defer file.Close()
	c, err = decode(file)
	if err != nil {
		return c, false, fmt.Errorf("reading the App's credentials in %s: %w", path, err)
	}
	return c, true, nil
}

func decode(r io.Reader) (Credentials, error) {
	text, err := io.ReadAll(io.LimitReader(plaintext.Decoder(r), maxBytes+1))
	if err != nil {
		return Credentials{}, err
	}
	if len(text) > maxBytes {
		return Credentials{}, fmt.Errorf("the file is over %d KiB, so setup did not write it", maxBytes>>10)
	}
	var s stored
	err = json.Unmarshal(text, &s)
	switch {
	case s.Version > version:
		return Credentials{}, fmt.Errorf("the file has version %d, and this pr-walkthrough reads version %d: upgrade it", s.Version, version)
	case err != nil:
		return Credentials{}, fmt.Errorf("the file is not the JSON that setup writes: %w", err)
	case s.AppID == 0 || s.PrivateKey == "":
		return Credentials{}, errors.New("app_id or private_key is missing")
	}
	return s.Credentials, nil
}

// CanSave reports why [Save] would fail. GitHub shows a key only once, so ask before registering.
// The error wraps [fs.ErrExist] if the file is there already.
func CanSave(path string) error {
	if err := create(path, nil); err != nil {
		return err
	}
	return os.Remove(path)
}

// Save writes a new file, and never replaces one.
func Save(path string, c Credentials) error {
	text, err := json.MarshalIndent(stored{version, c}, "", "  ")
	if err != nil {
		return fmt.Errorf("encoding the App's credentials: %w", err)
	}
	return create(path, append(text, '\n'))
}

func create(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fmt.Errorf("making a directory for the App's credentials: %w", err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("storing the App's credentials: %w", err)
	}
	_, err = file.Write(text)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		return fmt.Errorf("storing the App's credentials: %w", errors.Join(err, os.Remove(path)))
	}
	return nil
}
