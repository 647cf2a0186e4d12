//! Is every form of list read as its author meant it?
