"""The first-person arena, whose opponent learns by dynamic scripting."""
