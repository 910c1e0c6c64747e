package pattern

import "sync"

// memo keeps results that are costly to make. It starts afresh when it is full.
type memo[K comparable, V any] struct {
	mu     sync.RWMutex
	values map[K]V
}

const memoSize = 4096

func (m *memo[K, V]) get(key K, create func() (V, error)) (V, error) {
	m.mu.RLock()
	value, ok := m.values[key]
	m.mu.RUnlock()
	if ok {
		return value, nil
	}
	value, err := create()
	if err != nil {
		return value, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil || len(m.values) >= memoSize {
		m.values = map[K]V{}
	}
	m.values[key] = value
	return value, nil
}
