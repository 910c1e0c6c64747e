package gaplog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"pr-walkthrough/internal/engine/plaintext"
)

// MaxBytes is the size of the largest log: some 20,000 entries.
const MaxBytes = 4 << 20

const lockWait = 3 * time.Second

// Read returns the text of the log at path.
func Read(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("reading the gap log: %w", err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(plaintext.Decoder(f), MaxBytes+1))
	if err != nil {
		return "", fmt.Errorf("reading the gap log: %w", err)
	}
	if len(data) > MaxBytes {
		return "", fmt.Errorf("%s is larger than %d MB: move its old entries to another file", path, MaxBytes>>20)
	}
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n")) // lines that end in CR alone
	}
	return string(data), nil
}

// Add appends an entry to the log at path, which it creates if need be.
//
// As git does, it writes a lock file and renames that, so that neither a crash nor a second writer loses an entry.
func Add(path string, entry Entry) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock, err := acquire(path + ".lock")
	if err != nil {
		return fmt.Errorf("locking the gap log: %w", err)
	}
	if err = errors.Join(rewrite(lock, path, entry), lock.Close()); err == nil {
		err = os.Rename(lock.Name(), path)
	}
	if err != nil {
		_ = os.Remove(lock.Name())
		return fmt.Errorf("adding to %s: %w", path, err)
	}
	return nil
}

func acquire(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(lockWait); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644); !errors.Is(err, fs.ErrExist) {
			return f, err
		}
	}
	return nil, fmt.Errorf("%s exists: if no other pr-walkthrough is running, remove it", path)
}

func rewrite(to *os.File, path string, entry Entry) error {
	text, err := Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if text, err = Append(text, entry); err != nil {
		return err
	}
	if len(text) > MaxBytes {
		return fmt.Errorf("the log would be larger than %d MB: move its old entries to another file", MaxBytes>>20)
	}
	if info, err := os.Stat(path); err == nil {
		if err := to.Chmod(info.Mode().Perm()); err != nil {
			return err
		}
	}
	_, err = to.WriteString(text)
	return err
}
