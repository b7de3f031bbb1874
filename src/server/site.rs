//! The web build's files.

use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use tower_http::CompressionLevel;
use tower_http::compression::predicate::{NotForContentType, Predicate};
use tower_http::compression::{CompressionLayer, DefaultPredicate};
use tower_http::services::ServeDir;

const WITHOUT_SITE: &str =
    "This is a Lianliankan server. Give its address to the game to race here.\n";

pub(super) fn router(folder: Option<&Path>) -> Router {
    let Some(folder) = folder else {
        return Router::new().route("/", get(WITHOUT_SITE));
    };
    let shrinks = DefaultPredicate::new()
        .and(NotForContentType::const_new("audio/"))
        .and(NotForContentType::const_new("application/x-xz"))
        .and(NotForContentType::const_new("application/zip"));
    // This shares the processor with the races. A `.gz` beside a file can be made with more care.
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(3));
    Router::new()
        .fallback_service(ServeDir::new(folder).precompressed_gzip())
        .layer(compression.compress_when(shrinks))
}

/// The compiled game's folder is named after its content, so it can be kept for ever. All else has
/// to be asked for again, which costs little when it has not changed.
pub(super) async fn set_cache_header(request: Request, next: Next) -> Response {
    let is_named_by_content = (request.uri().path().strip_prefix("/game-"))
        .and_then(|rest| rest.split_once('/'))
        .is_some_and(|(hash, _)| hash.bytes().all(|it| it.is_ascii_hexdigit()));
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let policy = HeaderValue::from_static(match is_named_by_content && is_found {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    });
    response.headers_mut().insert(header::CACHE_CONTROL, policy);
    response
}
