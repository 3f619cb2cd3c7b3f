<?php
use MediaWiki\MediaWikiServices;
use Wikimedia\Timestamp\ConvertibleTimestamp;

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

/** Plays history.php through MediaWiki's own services, each edit at its own date. */
class Seed extends Maintenance {
	private const FOUNDED = '20240902090000';
	private const MEMBERS = [ 'Wren Tolley', 'Bram Okoro', 'Ines Calloway', 'Teodor Finch', 'Gullwing88', 'BrightPanes' ];

	public function execute() {
		$services = MediaWikiServices::getInstance();
		$this->backdateInstallation();
		ConvertibleTimestamp::setFakeTime( self::FOUNDED );
		foreach ( self::MEMBERS as $name ) {
			User::createNew( $name );
		}
		$account = User::newFromName( 'Wren Tolley' );
		$password = 'sample-ferry-2841';
		$this->insist( $account->changeAuthenticationData( [ 'password' => $password, 'retype' => $password ] ) );
		$services->getUserGroupManager()->addUserToGroup( $account, 'sysop' );

		$edits = require __DIR__ . '/history.php';
		usort( $edits, static fn ( $a, $b ) => $a[0] <=> $b[0] );
		foreach ( $edits as $edit ) {
			$this->edit( ...$edit );
		}
		foreach ( [ 'Bus route 4', 'Ferry timetable', 'Tool library' ] as $title ) {
			$this->insist( $services->getWatchlistManager()->addWatch( $account, Title::newFromText( $title ) ) );
		}
		DeferredUpdates::doUpdates();
	}

	/** The installer ran by the real clock. */
	private function backdateInstallation(): void {
		$db = $this->getDB( DB_PRIMARY );
		$columns = [
			'revision' => [ 'rev_timestamp' ],
			'recentchanges' => [ 'rc_timestamp' ],
			'logging' => [ 'log_timestamp' ],
			'page' => [ 'page_touched' ],
			'user' => [ 'user_registration', 'user_touched' ],
		];
		foreach ( $columns as $table => $names ) {
			$db->update( $table, array_fill_keys( $names, self::FOUNDED ), '*', __METHOD__ );
		}
	}

	/** @param string|array $change The page's whole text, or a map from old passages to new ones */
	private function edit( string $date, string $editor, string $title, string $summary, $change ): void {
		ConvertibleTimestamp::setFakeTime( strtotime( "$date UTC" ) );
		$page = MediaWikiServices::getInstance()->getWikiPageFactory()->newFromTitle( Title::newFromText( $title ) );
		$text = is_array( $change ) ? strtr( $page->getContent()->getText(), $change ) : $change;
		$updater = $page->newPageUpdater( User::newFromName( $editor ) );
		$updater->setContent( 'main', ContentHandler::makeContent( $text, $page->getTitle() ) );
		if ( !$updater->saveRevision( CommentStoreComment::newUnsavedComment( $summary ) ) ) {
			$this->fatalError( "The edit of $date to $title changed nothing." );
		}
		DeferredUpdates::doUpdates();
	}

	private function insist( StatusValue $status ): void {
		if ( !$status->isGood() ) {
			$this->fatalError( (string)$status );
		}
	}
}

$maintClass = Seed::class;
require_once RUN_MAINTENANCE_IF_MAIN;
