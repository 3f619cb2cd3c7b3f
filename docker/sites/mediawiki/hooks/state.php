<?php
// Prints what checks read. It asks SQLite itself, which is fast and can change nothing.
require __DIR__ . '/../turn.php';

const ACCOUNT = 'Wren Tolley';
const NAMESPACES = [
	-1 => 'Special', 0 => '', 'Talk', 'User', 'User talk', 'Project', 'Project talk', 'File', 'File talk', 'MediaWiki',
	'MediaWiki talk', 'Template', 'Template talk', 'Help', 'Help talk', 'Category', 'Category talk',
];

takeTurn();
$db = new PDO( 'sqlite:/srv/wiki/data/wiki.sqlite' );
$db->exec( "ATTACH '/srv/wiki/seeded.sqlite' AS seeded; PRAGMA query_only = 1; BEGIN" );

function rows( string $query, ...$values ): array {
	$statement = $GLOBALS['db']->prepare( $query );
	$statement->execute( $values );
	return $statement->fetchAll( PDO::FETCH_ASSOC );
}

function title( array $row ): string {
	return ltrim( NAMESPACES[$row['namespace']] . ':' . strtr( $row['name'], '_', ' ' ), ':' );
}

function titles( array $rows ): array {
	$titles = array_unique( array_map( 'title', $rows ) );
	sort( $titles, SORT_STRING );
	return $titles;
}

/** Spellings that mean the same become one: where a category's link stands, and the spaces inside a heading's marks. */
function content( string $wikitext ): array {
	$category = '/\[\[\s*Category\s*:\s*([^|\]]+?)\s*(\|[^\]]*)?\]\]/i';
	preg_match_all( $category, $wikitext, $found );
	$text = preg_replace( [ $category, '/^(=+) *(.*?) *\1 *$/m' ], [ '', '$1 $2 $1' ], $wikitext );
	return [ 'text' => trim( $text ), 'categories' => array_map( 'ucfirst', $found[1] ) ];
}

function pages(): array {
	// MediaWiki 1.39 links a revision to its summary through a table that 1.43 no longer has.
	$summaryId = rows( "SELECT 1 FROM sqlite_master WHERE name = 'revision_comment_temp'" )
		? '(SELECT revcomment_comment_id FROM revision_comment_temp WHERE revcomment_rev = rev_id)'
		: 'rev_comment_id';
	return array_map( static fn ( $page ) => [
		'title' => title( $page ),
		...content( $page['old_text'] ),
		'summary' => trim( preg_replace( '~^/\*.*?\*/~', '', $page['comment_text'] ) ),
		'minor' => (bool)$page['rev_minor_edit'],
		'editor' => $page['actor_name'],
	], rows( "SELECT page_namespace namespace, page_title name, old_text, comment_text, rev_minor_edit, actor_name
		FROM page JOIN revision ON rev_id = page_latest JOIN actor ON actor_id = rev_actor
		JOIN comment ON comment_id = $summaryId JOIN slots ON slot_revision_id = rev_id
		JOIN content ON content_id = slot_content_id JOIN text ON old_id = substr(content_address, 4) + 0
		ORDER BY page_id" ) );
}

function newLogEntries(): array {
	return array_map( static fn ( $entry ) => [
		'type' => $entry['log_type'],
		'action' => $entry['log_action'],
		'page' => title( $entry ),
		'target' => unserialize( $entry['log_params'], [ 'allowed_classes' => false ] )['4::target'] ?? null,
		'reason' => $entry['comment_text'],
	], rows( "SELECT log_type, log_action, log_namespace namespace, log_title name, log_params, comment_text
		FROM logging JOIN comment ON comment_id = log_comment_id
		WHERE log_id NOT IN (SELECT log_id FROM seeded.logging) AND log_type != 'create' ORDER BY log_id" ) );
}

$account = rows( 'SELECT user_id FROM user WHERE user_name = ?', ACCOUNT )[0]['user_id'];
$state = [
	'pages' => pages(),
	'changed' => titles( rows( 'SELECT page_namespace namespace, page_title name FROM page
		WHERE page_latest NOT IN (SELECT page_latest FROM seeded.page)
		UNION SELECT log_namespace, log_title FROM logging WHERE log_id NOT IN (SELECT log_id FROM seeded.logging)' ) ),
	'log' => newLogEntries(),
	'protections' => array_map(
		static fn ( $row ) => [ 'page' => title( $row ) ] + array_slice( $row, 2 ),
		rows( 'SELECT page_namespace namespace, page_title name, pr_type action, pr_level level, pr_expiry expiry
			FROM page_restrictions JOIN page ON page_id = pr_page ORDER BY page_id, pr_type' )
	),
	// A talk page is always watched with its subject.
	'watchlist' => titles( rows( 'SELECT wl_namespace namespace, wl_title name FROM watchlist
		WHERE wl_user = ? AND wl_namespace % 2 = 0', $account ) ),
	// The token of the watchlist's feed is made by merely opening a page.
	'preferences' => rows( "SELECT up_property name, CAST(up_value AS TEXT) value FROM user_properties
		WHERE up_user = ? AND up_property != 'watchlisttoken' ORDER BY 1", $account ),
	'groups' => rows( 'SELECT user_name user, ug_group "group" FROM user_groups JOIN user ON user_id = ug_user
		ORDER BY 1, 2' ),
];
header( 'Content-Type: application/json' );
echo json_encode( $state, JSON_THROW_ON_ERROR | JSON_UNESCAPED_UNICODE );
