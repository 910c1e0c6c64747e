package github

import (
	"crypto/rsa"
	"strconv"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v4"
)

// How far our clock may be from GitHub's before it refuses the App's JSON web token.
const (
	toleratedFast = time.Minute
	toleratedSlow = 90 * time.Second
)

// signer makes the App's JSON web token. A signature costs more than all the rest of a job, so one serves for a while.
type signer struct {
	app int64
	key *rsa.PrivateKey

	mu     sync.Mutex
	token  string
	signed time.Time
}

// Sign passes over ghinstallation's claims, which tolerate only half as fast a clock as GitHub advises.
func (s *signer) Sign(jwt.Claims) (string, error) {
	const reuse = 30 * time.Second
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now().Truncate(time.Second) // by the wall clock, which may have been set right since
	if age := now.Sub(s.signed); age >= 0 && age < reuse {
		return s.token, nil
	}
	token, err := jwt.NewWithClaims(jwt.SigningMethodRS256, jwt.RegisteredClaims{
		Issuer:    strconv.FormatInt(s.app, 10),
		IssuedAt:  jwt.NewNumericDate(now.Add(-toleratedFast)),
		ExpiresAt: jwt.NewNumericDate(now.Add(reuse + toleratedSlow)),
	}).SignedString(s.key)
	if err == nil {
		s.token, s.signed = token, now
	}
	return token, err
}
