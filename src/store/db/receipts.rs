//! Recent requests, so that one which is delivered twice plays once.

use crate::common::{RequestId, Timestamp};
use crate::store::{Tx, columns, values};

impl Tx {
    /// Makes this transaction fail with `StoreError::Duplicate` if the request has committed one.
    pub fn insert_receipt(&mut self, request_id: RequestId, handled_at: Timestamp) {
        self.insert("receipts", columns![request_id, handled_at]);
    }

    pub fn delete_receipts_before(&mut self, time: Timestamp) {
        // Ids rise with time, so this reads only the rows that it deletes, with no second index.
        self.queue(
            "DELETE FROM receipts WHERE request_id < COALESCE(
                 (SELECT request_id FROM receipts
                  WHERE handled_at >= $1 ORDER BY request_id LIMIT 1),
                 $2)",
            values![time, i64::MAX],
        );
    }
}
