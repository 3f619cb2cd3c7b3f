<?php
require __DIR__ . '/../turn.php';

if ( $_SERVER['REQUEST_METHOD'] !== 'POST' ) {
	http_response_code( 405 );
	exit;
}
takeTurn();
$seeded = new SQLite3( '/srv/wiki/seeded.sqlite', SQLITE3_OPEN_READONLY );
$live = new SQLite3( '/srv/wiki/data/wiki.sqlite' );
$live->busyTimeout( 10000 );
http_response_code( $seeded->backup( $live ) ? 204 : 500 );
