/** The language of accounts, infrastructure and monitoring. Model-written. */
export const OPERATIONS = `
user, person, member, account, collaborator
teammate, colleague, coworker, someone, somebody, everyone, employee, who, contributor > user, member
me, myself, who am, whoami, logged in, signed in, my account, my profile > me, self, whoami, current user, authenticated user
login, log in, sign in, authenticate, auth
logout, log out, sign out
permission, access, role, privilege, allowed
config, configuration, settings, preferences, options
webhook, hook, callback
k8s, kubernetes, kubectl, cluster
pod, container, docker
pod, service, deployment, namespace, node > resource, kubernetes
server, host, machine, instance, vm, node
shell, terminal, bash, command, cli, exec
serverless, lambda, function, worker
bucket, storage, s3, blob
dns, domain, hostname
metric, stats, statistics, analytics, measurement, usage
cpu, memory usage, throughput, error rate > metric
monitor, alert, alarm
incident, outage, downtime
trace, span, apm
health, status, state, alive, ping, uptime
audit, activity, event, history
feature flag, flag, toggle
rollback, redeploy, restart > rollout, deploy
copies, replica, autoscale, scale up, scale down > scale
manifest, yaml > apply
ssh, inside container, shell > exec, command
tunnel, expose, port > forward, port
drain, cordon, maintenance > node, downtime
chart, helm
ec2, droplet, compute > instance
region, zone, datacenter
certificate, cert, ssl, tls
firewall, security group, acl, policy, rule
iam, rbac > role, policy, permission
queue, topic, stream, kafka, pubsub
quota, limit, rate limit
down, broken, on fire, degraded, page, paged, on call, oncall > incident, alert, status
firing, triggered, threshold > alert, monitor
crash, crashing, exception, stack trace, went wrong, why, failing, failed > log, error
traffic, visitors, pageviews, conversion, retention, funnel, kpi > analytics, metric, report
process, pid, daemon, service
clipboard, copy paste, paste
am i, which account > me, self, whoami, current user
has access, who can > member, collaborator, permission
secret, api key, setting > variable
cluster, profile, environment > context
volume, mount, disk
image, container, registry
job, queue, worker, background task
stuck, dead letter, failed, stalled
p50, p95, p99, percentile, latency, qps, rps, load, utilization, disk space > metric, query metrics
promql, prometheus, grafana, timeseries > metric, dashboard
logql, loki, splunk, syslog, stderr > log
silence, mute, maintenance window, snooze > downtime, silence
on call, oncall, rotation, escalation, pager
sev, postmortem, is down > incident
slo, sla, error budget
cluster, kubeconfig > context
reach, access locally, localhost, proxy > port forward
out of service, evict > drain, cordon
pods, deployments, ingress, configmap, daemonset, statefulset > kubectl get, resource
cname, subdomain, custom domain, a record, nameserver > domain, dns
cdn, edge cache, invalidate > cache, purge
terraform, pulumi, cloudformation, iac > stack, infrastructure
bill, spend, cloud cost > cost, usage, billing
compose, docker compose > stack, service
oauth, sso, 2fa, mfa, otp, totp > auth, login
vault, keychain, password manager > secret, item
`;
