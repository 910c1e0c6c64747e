package githubtest

import (
	"cmp"
	"crypto"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// token is what a bearer may do. Installation is nil for a user's or a workflow's.
type token struct {
	login        string
	installation *Installation
	permissions  Permissions
	repos        []int64 // empty: not narrowed
	from, until  time.Time
	quota        *quota
}

// UserToken returns a personal token that reaches every repository.
func (h *Hub) UserToken(login string) string {
	return h.lastingToken("ghp_", login, "write")
}

// ActionsToken returns a workflow's GITHUB_TOKEN. One that can't write is what a fork gets.
func (h *Hub) ActionsToken(canWrite bool) string {
	level := "read"
	if canWrite {
		level = "write"
	}
	return h.lastingToken("ghs_", "github-actions[bot]", level)
}

func (h *Hub) lastingToken(prefix, login, level string) string {
	defer h.lock()()
	secret := prefix + digest(strconv.FormatInt(h.nextID(), 10))
	h.tokens[secret] = &token{
		login: login, quota: &quota{}, until: h.now().AddDate(1, 0, 0),
		permissions: Permissions{"pull_requests": level, "contents": "read", "metadata": "read", "issues": "read"},
	}
	return secret
}

// RevokeTokens ends every token at once, before the time that its holder was told.
func (h *Hub) RevokeTokens() {
	defer h.lock()()
	clear(h.tokens)
}

func bearer(r *http.Request) string {
	_, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return secret
}

// refuseJWT returns GitHub's reason for refusing a JWT, or "".
func (h *Hub) refuseJWT(jwt string) string {
	const undecodable = "A JSON web token could not be decoded"
	parts := strings.Split(jwt, ".")
	if len(parts) != 3 {
		return undecodable
	}
	var claims struct {
		Issuer  json.Number `json:"iss"`
		Issued  int64       `json:"iat"`
		Expires int64       `json:"exp"`
	}
	body, _ := base64.RawURLEncoding.DecodeString(parts[1])
	signature, _ := base64.RawURLEncoding.DecodeString(parts[2])
	sum := sha256.Sum256([]byte(parts[0] + "." + parts[1]))
	switch now := h.now().Unix(); {
	case json.Unmarshal(body, &claims) != nil:
		return undecodable
	case claims.Issuer.String() != strconv.FormatInt(h.app.ID, 10):
		return "Integration not found"
	case rsa.VerifyPKCS1v15(&appKey().PublicKey, crypto.SHA256, sum[:], signature) != nil:
		return undecodable
	case h.options.IgnoreJWTTimes:
		return ""
	case claims.Issued > now:
		return "'Issued at' claim ('iat') must be an Integer representing a time in the past"
	case claims.Expires <= now:
		return "'Expiration time' claim ('exp') must be a numeric value representing the future time at which the assertion expires"
	case claims.Expires > now+600:
		return "'Expiration time' claim ('exp') is too far in the future"
	}
	return ""
}

func (h *Hub) createToken(c *call) answer {
	i := slices.IndexFunc(h.installations, func(in *Installation) bool { return in.ID == c.number(0) && !in.removed })
	if i < 0 {
		return notFound()
	}
	in := h.installations[i]
	if in.suspended {
		return refusal(http.StatusForbidden, "This installation has been suspended")
	}
	var asked struct {
		Permissions Permissions `json:"permissions"`
		Repos       []int64     `json:"repository_ids"`
	}
	if len(c.body) > 0 && json.Unmarshal(c.body, &asked) != nil {
		return badJSON()
	}
	for name, level := range asked.Permissions {
		if !in.permissions.allow(name, level) {
			return refusal(http.StatusUnprocessableEntity, "The permissions requested are not granted to this installation.")
		}
	}
	if len(asked.Permissions) == 0 {
		asked.Permissions = maps.Clone(in.permissions)
	}
	asked.Permissions["metadata"] = cmp.Or(asked.Permissions["metadata"], "read")
	t := &token{
		login: h.app.Login(), installation: in, permissions: asked.Permissions, repos: asked.Repos,
		from: h.now().Add(h.options.TokenLag), until: h.now().Add(time.Hour), quota: &in.quota,
	}
	secret := fmt.Sprintf("ghs_%d_e-y.%s.x_z", h.app.ID, digest(strconv.FormatInt(h.nextID(), 10)))
	h.tokens[secret] = t
	return reply(http.StatusCreated, struct {
		Token       string      `json:"token"`
		ExpiresAt   time.Time   `json:"expires_at"`
		Permissions Permissions `json:"permissions"`
	}{secret, t.until.Truncate(time.Second), t.permissions})
}

// reaches reports whether the token was issued for the repository.
func (t *token) reaches(r *Repo) bool {
	switch {
	case t == nil:
		return false
	case t.installation == nil:
		return true
	}
	return r.installation() == t.installation && (len(t.repos) == 0 || slices.Contains(t.repos, r.ID))
}
