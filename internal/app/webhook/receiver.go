// Package webhook verifies, stores and acknowledges GitHub's deliveries. It never calls GitHub.
package webhook

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"pr-walkthrough/internal/engine/plaintext"
)

// MaxBody is the largest payload that GitHub sends.
const MaxBody = 25 << 20

// A body is read before anyone knows who sent it. Few may be larger than usual at a time, which bounds memory.
const (
	usualBody   = 512 << 10
	largeAtOnce = 4
)

// Receiver is the handler of POST /webhook.
type Receiver struct {
	intake  *Intake
	secrets []string
	large   *semaphore.Weighted
	buffers sync.Pool
}

// NewReceiver accepts what is signed with any of the secrets. An empty secret signs nothing.
func NewReceiver(intake *Intake, secrets []string) *Receiver {
	return &Receiver{intake: intake, secrets: secrets, large: semaphore.NewWeighted(largeAtOnce)}
}

func (rc *Receiver) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	outcome, err := rc.receive(w, r)
	rc.intake.Count(outcome)
	status, answer := http.StatusOK, string(outcome)
	switch outcome {
	case Accepted:
		status = http.StatusAccepted
	case BadSignature:
		status, answer = http.StatusUnauthorized, err.Error()
	case Malformed:
		status, answer = http.StatusBadRequest, err.Error()
	case TooLarge:
		status, answer = http.StatusRequestEntityTooLarge, err.Error()
	case NotStored:
		status, answer = http.StatusServiceUnavailable, "the delivery could not be stored"
	default:
	}
	if err != nil {
		rc.intake.Log.WarnContext(r.Context(), "refused a delivery", "outcome", string(outcome),
			"delivery", plaintext.Clip(r.Header.Get("X-GitHub-Delivery"), 64), "error", err)
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = fmt.Fprintln(w, answer)
}

func (rc *Receiver) receive(w http.ResponseWriter, r *http.Request) (Outcome, error) {
	digits, prefixed := strings.CutPrefix(r.Header.Get("X-Hub-Signature-256"), "sha256=")
	signature, err := hex.DecodeString(digits)
	if !prefixed || err != nil || len(signature) != sha256.Size {
		return BadSignature, errors.New("X-Hub-Signature-256 is missing or malformed; does the App have a webhook secret?")
	}
	tooLarge := fmt.Errorf("the body is over %d MiB", MaxBody>>20)
	if r.ContentLength > MaxBody {
		return TooLarge, tooLarge
	}
	buffer, reused := rc.buffers.Get().(*bytes.Buffer)
	if !reused {
		buffer = new(bytes.Buffer)
	}
	defer rc.recycle(buffer)
	body := &rationed{ReadCloser: http.MaxBytesReader(w, r.Body, MaxBody), ctx: r.Context(), large: rc.large}
	defer body.release()
	if _, err := buffer.ReadFrom(body); err != nil {
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return TooLarge, tooLarge
		}
		return Malformed, fmt.Errorf("reading the body: %w", err)
	}
	if !rc.signed(buffer.Bytes(), signature) {
		return BadSignature, errors.New("the signature does not match the webhook secret")
	}
	return rc.intake.take(r.Context(), r.Header.Get("X-GitHub-Delivery"), r.Header.Get("X-GitHub-Event"), payloadOf(buffer.Bytes()), Accepted)
}

func (rc *Receiver) recycle(buffer *bytes.Buffer) {
	if buffer.Cap() <= usualBody {
		buffer.Reset()
		rc.buffers.Put(buffer)
	}
}

func (rc *Receiver) signed(body, signature []byte) bool {
	for _, secret := range rc.secrets {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write(body)
		if secret != "" && hmac.Equal(mac.Sum(nil), signature) {
			return true
		}
	}
	return false
}

// payloadOf unwraps a form. It goes by the body, which is signed, and not by Content-Type, which is not.
func payloadOf(body []byte) []byte {
	if bytes.HasPrefix(body, []byte("payload=")) {
		if form, err := url.ParseQuery(string(body)); err == nil {
			return []byte(form.Get("payload"))
		}
	}
	return body
}
