package githubtest

import (
	"net/url"
	"regexp"
	"strings"
)

// Route names an endpoint, in faults and in the log.
type Route string

// The routes. Those of a repository answer under /repos/OWNER/NAME and /repositories/ID.
const (
	AnyRoute          Route = "any"
	GetApp            Route = "get app"
	ListInstallations Route = "list installations"
	CreateToken       Route = "create token"
	GetHookConfig     Route = "get hook config"
	EditHookConfig    Route = "edit hook config"
	ListDeliveries    Route = "list deliveries"
	GetDelivery       Route = "get delivery"
	Redeliver         Route = "redeliver"
	ConvertManifest   Route = "convert manifest"
	ListRepos         Route = "list repositories"
	GetRepo           Route = "get repository"
	GetBranch         Route = "get branch"
	GetContents       Route = "get contents"
	GetTree           Route = "get tree"
	GetBlob           Route = "get blob"
	GetPermission     Route = "get permission"
	GetPull           Route = "get pull request"
	ListFiles         Route = "list files"
	GetIssue          Route = "get issue"
	ListComments      Route = "list comments"
	GetComment        Route = "get comment"
	CreateComment     Route = "create comment"
	EditComment       Route = "edit comment"
	DeleteComment     Route = "delete comment"
	CreateReaction    Route = "create reaction"
	CreateCheckRun    Route = "create check run"
	ListCheckRuns     Route = "list check runs"
	Git               Route = "git"
	Page              Route = "page"
)

type route struct {
	name    Route
	method  string
	pattern *regexp.Regexp
	needs   string // a permission as "name=level", or one of the three below
	serve   func(*Hub, *call) answer
}

const (
	needsNothing = "nothing"
	needsJWT     = "jwt"
	needsToken   = "token"
)

// repoPrefix stands for a repository's own path at the start of a pattern.
const repoPrefix = "REPO"

func routes() []route {
	on := func(name Route, method, pattern, needs string, serve func(*Hub, *call) answer) route {
		return route{name, method, regexp.MustCompile("(?s)^" + pattern + "$"), needs, serve}
	}
	return []route{
		on(GetPull, "GET", `REPO/pulls/(\d+)`, "pull_requests=read", (*Hub).getPull),
		on(ListFiles, "GET", `REPO/pulls/(\d+)/files`, "pull_requests=read", (*Hub).listFiles),
		on(ListComments, "GET", `REPO/issues/(\d+)/comments`, "pull_requests=read", (*Hub).listComments),
		on(CreateComment, "POST", `REPO/issues/(\d+)/comments`, "pull_requests=write", (*Hub).createComment),
		on(GetComment, "GET", `REPO/issues/comments/(\d+)`, "pull_requests=read", (*Hub).getComment),
		on(EditComment, "PATCH", `REPO/issues/comments/(\d+)`, "pull_requests=write", (*Hub).editComment),
		on(DeleteComment, "DELETE", `REPO/issues/comments/(\d+)`, "pull_requests=write", (*Hub).deleteComment),
		on(CreateReaction, "POST", `REPO/issues/comments/(\d+)/reactions`, "pull_requests=write", (*Hub).createReaction),
		on(CreateCheckRun, "POST", `REPO/check-runs`, "checks=write", (*Hub).createCheckRun),
		on(ListCheckRuns, "GET", `REPO/commits/(\w+)/check-runs`, "checks=read", (*Hub).listCheckRuns),
		on(GetIssue, "GET", `REPO/issues/(\d+)`, "issues=read", (*Hub).getIssue),
		on(GetContents, "GET", `REPO/contents/?(.*?)/?`, "contents=read", (*Hub).getContents),
		on(GetTree, "GET", `REPO/git/trees/(.+)`, "contents=read", (*Hub).getTree),
		on(GetBlob, "GET", `REPO/git/blobs/(\w+)`, "contents=read", (*Hub).getBlob),
		on(GetBranch, "GET", `REPO/branches/(.+)`, "contents=read", (*Hub).getBranch),
		on(GetPermission, "GET", `REPO/collaborators/([^/]+)/permission`, "metadata=read", (*Hub).getPermission),
		on(GetRepo, "GET", `REPO`, "metadata=read", (*Hub).getRepo),
		on(ListRepos, "GET", `/installation/repositories`, needsToken, (*Hub).listRepos),
		on(GetApp, "GET", `/app`, needsJWT, (*Hub).getApp),
		on(ListInstallations, "GET", `/app/installations`, needsJWT, (*Hub).listInstallations),
		on(CreateToken, "POST", `/app/installations/(\d+)/access_tokens`, needsJWT, (*Hub).createToken),
		on(GetHookConfig, "GET", `/app/hook/config`, needsJWT, (*Hub).getHookConfig),
		on(EditHookConfig, "PATCH", `/app/hook/config`, needsJWT, (*Hub).editHookConfig),
		on(ListDeliveries, "GET", `/app/hook/deliveries`, needsJWT, (*Hub).listDeliveries),
		on(GetDelivery, "GET", `/app/hook/deliveries/(\d+)`, needsJWT, (*Hub).getDelivery),
		on(Redeliver, "POST", `/app/hook/deliveries/(\d+)/attempts`, needsJWT, (*Hub).redeliver),
		on(ConvertManifest, "POST", `/app-manifests/(\w+)/conversions`, needsNothing, (*Hub).convertManifest),
		on(Git, "GET", `/([^/]+/[^/]+)\.git/info/refs`, needsNothing, (*Hub).serveGit),
		on(Git, "POST", `/([^/]+/[^/]+)\.git/git-upload-pack`, needsNothing, (*Hub).serveGit),
		on(Page, "POST", `(?:/organizations/([^/]+))?/settings/apps/new`, needsNothing, (*Hub).reviewManifest),
		on(Page, "POST", `/settings/apps/create`, needsNothing, (*Hub).createApp),
		on(Page, "GET", `/(?:github-)?apps/([^/]+)/installations/new`, needsNothing, (*Hub).offerInstall),
		on(Page, "POST", `/(?:github-)?apps/([^/]+)/installations`, needsNothing, (*Hub).acceptInstall),
	}
}

// match fills in the call's route, its arguments and the repository that it names.
func (h *Hub) match(c *call) {
	path, inAPI := strings.CutPrefix(c.URL.EscapedPath(), h.apiPrefix())
	parts := strings.Split(path, "/")
	prefix := 0
	switch {
	case len(parts) >= 4 && parts[1] == "repos":
		prefix, c.repoName = 4, parts[2]+"/"+parts[3]
	case len(parts) >= 3 && parts[1] == "repositories":
		prefix, c.repoName = 3, parts[2]
	}
	if prefix > 0 {
		c.rest = strings.TrimPrefix(path, strings.Join(parts[:prefix], "/"))
		path = repoPrefix + c.rest
	}
	for _, r := range h.routes {
		if r.method != c.Method || (h.options.Enterprise && inAPI == (r.name == Page || r.name == Git)) {
			continue
		}
		if found := r.pattern.FindStringSubmatch(path); found != nil {
			c.route = r
			for _, escaped := range found[1:] {
				c.args = append(c.args, must(url.PathUnescape(escaped)))
			}
			return
		}
	}
}
