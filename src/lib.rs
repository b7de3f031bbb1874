//! Lianliankan.
