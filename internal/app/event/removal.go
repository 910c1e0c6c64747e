package event

// isRemoval reports whether the event says that the App may no longer read some repositories.
func isRemoval(name, action string) bool {
	switch name {
	case "installation":
		return action == "deleted" || action == "suspend"
	case "installation_repositories":
		return action == "removed"
	case "repository":
		return action == "deleted" || action == "transferred"
	}
	return false
}

func (p *payload) removal(name string) Event {
	e := Event{Kind: Removed, Installation: p.Installation.ID, Owner: p.Installation.Account.name()}
	switch name {
	case "installation_repositories":
		for _, repository := range p.RepositoriesRemoved {
			e.RemovedRepositories = append(e.RemovedRepositories, repository.ID)
		}
	case "repository":
		e.RemovedRepositories = []int64{p.Repository.ID}
	}
	return e
}
