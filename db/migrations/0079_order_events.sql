do $$ begin perform pgmq.create('order_events'); end; $$;
