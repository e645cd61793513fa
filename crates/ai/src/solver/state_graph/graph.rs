//! Nodes and their links, with nothing of the game.
//!
//! A value is the mover's chance less ½, so a link that passes the turn changes its sign.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StateEdge(u32);

impl StateEdge {
    pub fn new(node: usize, changes_seat: bool) -> Self {
        Self(2 * node as u32 + u32::from(changes_seat))
    }

    pub fn node(self) -> usize {
        self.0 as usize / 2
    }

    fn changes_seat(self) -> bool {
        self.0 % 2 == 1
    }

    /// The value of the node that it leads to, for the seat that follows it.
    #[inline]
    pub fn worth(self, values: &[f64]) -> f64 {
        if self.changes_seat() { -values[self.node()] } else { values[self.node()] }
    }
}

/// Where a node's links start, and where their chances do.
#[derive(Clone, Copy)]
struct NodeOffsets {
    link: u32,
    chance: u32,
}

/// A node with chances is a throw, and one with links alone is a choice. One with no link has a fixed value.
pub struct StateGraph {
    starts: Vec<NodeOffsets>,
    links: Vec<StateEdge>,
    chances: Vec<f64>,
}

impl StateGraph {
    pub fn new() -> Self {
        Self { starts: vec![NodeOffsets { link: 0, chance: 0 }], links: Vec::new(), chances: Vec::new() }
    }

    pub fn add_node(&mut self, links: &[StateEdge], chances: &[f64]) {
        self.links.extend(links);
        self.chances.extend(chances);
        self.starts.push(NodeOffsets { link: self.links.len() as u32, chance: self.chances.len() as u32 });
    }

    /// The same graph with its nodes in this order, and the new number of each.
    pub fn reordered(&self, order: &[u32]) -> (Self, Vec<u32>) {
        let mut numbers = vec![0; order.len()];
        for (number, &node) in order.iter().enumerate() {
            numbers[node as usize] = number as u32;
        }
        let mut graph = Self::new();
        graph.starts.reserve_exact(order.len());
        graph.links.reserve_exact(self.links.len());
        graph.chances.reserve_exact(self.chances.len());
        let mut links = Vec::new();
        for &node in order {
            let renumbered =
                |link: &StateEdge| StateEdge::new(numbers[link.node()] as usize, link.changes_seat());
            links.clear();
            links.extend(self.links(node as usize).iter().map(renumbered));
            graph.add_node(&links, self.chances(node as usize));
        }
        (graph, numbers)
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub fn links(&self, node: usize) -> &[StateEdge] {
        &self.links[self.starts[node].link as usize..self.starts[node + 1].link as usize]
    }

    #[inline]
    fn chances(&self, node: usize) -> &[f64] {
        &self.chances[self.starts[node].chance as usize..self.starts[node + 1].chance as usize]
    }

    pub fn is_throw(&self, node: usize) -> bool {
        !self.chances(node).is_empty()
    }

    /// How far a node's value lies below the best of its links, or for a throw below their mean.
    #[inline]
    pub fn residual(&self, node: usize, values: &[f64]) -> f64 {
        // Adding differences keeps the small gain of a rare throw from being rounded away.
        let gains = self.links(node).iter().map(|link| link.worth(values) - values[node]);
        match self.chances(node) {
            [] => gains.reduce(f64::max).unwrap_or(0.0),
            chances => gains.zip(chances).map(|(gain, chance)| gain * chance).sum(),
        }
    }
}
