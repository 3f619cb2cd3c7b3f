<?php
// Visits the wiki as a browser would, so that the image holds compiled PHP, styles and scripts.
const PAGES = [
	'Main_Page', 'Ferry_timetable', 'Category:Places', 'Talk:Saturday_market', 'Tool_library?action=edit',
	'Repair_cafe?action=edit', 'Tool_library?action=history', 'Tool_library?diff=cur', 'Tool_library?action=delete',
	'Tool_library?action=protect', 'Special:MovePage/Tool_library', 'Special:Search?search=river', 'Special:Preferences',
	'Special:RecentChanges', 'Special:Watchlist', 'Special:EditWatchlist/raw', 'Special:Log',
];

function fetch( string $path, ?array $form = null ): string {
	global $cookies;
	$body = file_get_contents( "http://127.0.0.1:8080$path", false, stream_context_create( [ 'http' => [
		'method' => $form ? 'POST' : 'GET',
		'header' => [ 'Content-Type: application/x-www-form-urlencoded', 'Cookie: ' . http_build_query( $cookies, '', '; ', PHP_QUERY_RFC3986 ) ],
		'content' => http_build_query( $form ?? [] ),
		'follow_location' => false,
		'timeout' => 600,
	] ] ) );
	if ( $body === false ) {
		throw new RuntimeException( "$path did not load." );
	}
	foreach ( $http_response_header as $header ) {
		if ( preg_match( '/^Set-Cookie: ([^=]+)=([^;]*)/i', $header, $cookie ) ) {
			$cookies[$cookie[1]] = urldecode( $cookie[2] );
		}
	}
	return $body;
}

/** Gives the page, once its styles and scripts are loaded too. */
function visit( string $page ): string {
	$html = fetch( "/wiki/$page" );
	preg_match_all( '~"(/load\.php[^"]+)"~', $html, $links );
	foreach ( array_diff( $links[1], $GLOBALS['loaded'] ) as $link ) {
		fetch( html_entity_decode( $GLOBALS['loaded'][] = $link ) );
	}
	return $html;
}

for ( $deadline = time() + 60; !@fsockopen( '127.0.0.1', 8080 ) && time() < $deadline; ) {
	usleep( 50000 );
}

$cookies = $loaded = [];
preg_match( '/<input[^>]*wpLoginToken[^>]*>/', visit( 'Special:UserLogin' ), $field );
preg_match( '/value="([^"]+)"/', $field[0], $token );
fetch( '/wiki/Special:UserLogin', [
	'wpName' => 'Wren Tolley', 'wpPassword' => 'sample-ferry-2841', 'wpRemember' => 1,
	'authAction' => 'login', 'wpLoginToken' => $token[1], 'wpEditToken' => '+\\',
] );
// The cookies of "Keep me logged in" are good for every copy of the image.
file_put_contents( '/srv/wiki/session.json', json_encode( array_map(
	static fn ( $name ) => [ 'name' => $name, 'value' => rawurlencode( $cookies[$name] ?? throw new Exception( "No $name." ) ) ],
	[ 'wikiUserID', 'wikiUserName', 'wikiToken' ]
) ) );
array_map( 'visit', PAGES );
fetch( '/api.php?action=opensearch&search=bus' );

preg_match_all( '/\["([\w.-]+)","\w*"/', fetch( '/load.php?lang=en&modules=startup&only=scripts&skin=vector' ), $modules );
foreach ( array_chunk( $modules[1], 20 ) as $some ) {
	fetch( '/load.php?lang=en&skin=vector&modules=' . implode( '|', $some ) );
}

// Drop the session. The rest is keyed by its content, and would otherwise expire a day after the build.
( new PDO( 'sqlite:/srv/wiki/data/wikicache.sqlite' ) )->exec( "
	DELETE FROM objectcache WHERE keyname NOT LIKE '%resourceloader%' AND keyname NOT LIKE '%lightncandy%';
	UPDATE objectcache SET exptime = '99991231235959'" );
