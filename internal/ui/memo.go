package ui

// memo keeps the last answer to a question, so that a steady frame allocates nothing.
type memo[K comparable, V any] struct {
	key   K
	value V
	known bool
}

func (m *memo[K, V]) of(key K, work func(K) V) V {
	if !m.known || key != m.key {
		m.key, m.value, m.known = key, work(key), true
	}
	return m.value
}
