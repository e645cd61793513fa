fn choose(turn) { import "/etc/hostname" as file; () }
